import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A server of your own, with a fresh house, on a free port. It saves nothing.
 *
 * <p>The variable HUSET names the program, if it is not on the PATH.
 */
public final class HusetServer implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("^ready telnet=(\\S+):(\\d+)");

    private final Process process;
    private final String host;
    private final int port;

    /** Serves a world file or a built-in world, and returns once the server listens. */
    public HusetServer(String world) throws IOException {
        String program = System.getenv().getOrDefault("HUSET", "huset");
        try {
            process = new ProcessBuilder(program, "serve", world, "--port=0", "--no-save",
                    "--no-web", "--no-limits", "--pace=0", "--seed=0")
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException cause) {
            throw new IOException("cannot start " + program + "; set the variable HUSET to its"
                    + " path, or connect to a server that is up", cause);
        }
        String firstLine = new BufferedReader(
                new InputStreamReader(process.getInputStream(), UTF_8)).readLine();
        Matcher ready = READY.matcher(firstLine == null ? "" : firstLine);
        if (!ready.find()) {
            close();
            throw new IOException("the server did not start; its own message says why");
        }
        host = ready.group(1);
        port = Integer.parseInt(ready.group(2));
    }

    public String host() {
        return host;
    }

    public int port() {
        return port;
    }

    /** Stops the server. */
    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
