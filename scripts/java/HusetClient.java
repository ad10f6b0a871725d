import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * One player, speaking huset's JSON lines. It needs nothing but Json.java and Java 11.
 *
 * <pre>
 * try (HusetClient anna = new HusetClient("Anna", "localhost", 4000)) {
 *     Json reply = anna.send("gå N");
 *     System.out.println(reply.get("room").get("name").text());
 * }
 * </pre>
 *
 * <p>The methods throw IOException if the server is gone or silent. docs/programmers/protocol.md
 * lists the fields of replies and events.
 */
public final class HusetClient implements AutoCloseable {
    private final Socket socket = new Socket();
    private final BufferedReader lines;
    /** Events that came while a reply was awaited. */
    private final Queue<Json> unreadEvents = new ArrayDeque<>();
    private Duration timeout = Duration.ofSeconds(30);

    /** Logs in, or throws IOException with the reason. */
    public HusetClient(String name, String host, int port) throws IOException {
        this(name, host, port, "");
    }

    /** Logs in to a server that has a class code. */
    public HusetClient(String name, String host, int port, String classCode) throws IOException {
        try {
            socket.connect(new InetSocketAddress(host, port), (int) timeout.toMillis());
            // Without UTF_8, Java before 18 garbles å, ä and ö on Windows.
            lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            // The name goes first. The greeting has no line end until then, so readLine would hang.
            write("{\"name\":" + Json.quote(name) + ",\"code\":" + Json.quote(classCode) + "}");
            Json reply = readReply();
            if (!reply.get("ok").isTrue()) {
                throw refusal(reply);
            }
        } catch (IOException error) {
            socket.close();
            throw error;
        }
    }

    /** Sets how long to wait for a reply or an event. It is 30 seconds to begin with. */
    public void setTimeout(Duration timeout) {
        this.timeout = timeout;
    }

    /** Runs a command and returns its reply, whose "ok" is false if it was refused. */
    public Json send(String command) throws IOException {
        write("{\"cmd\":" + Json.quote(command) + "}");
        return readReply();
    }

    /** Takes every event up to this moment, without waiting for more. */
    public List<Json> events() throws IOException {
        send(""); // The reply to an empty line follows every earlier event.
        List<Json> events = new ArrayList<>(unreadEvents);
        unreadEvents.clear();
        return events;
    }

    /** Waits for an event with the code, such as "speech". Events before it are dropped. */
    public Json waitFor(String code) throws IOException {
        Instant deadline = Instant.now().plus(timeout);
        while (true) {
            Json event = unreadEvents.isEmpty() ? read(code, deadline) : unreadEvents.remove();
            if (event.get("code").text().equals(code)) {
                return event;
            }
        }
    }

    /** Goes to a team's house, and founds the team if it is new. */
    public void joinTeam(String team, String world) throws IOException {
        Json reply = send("lag " + team + " " + world);
        if (!reply.get("ok").isTrue() && !reply.get("code").text().equals("already_in_team")) {
            throw refusal(reply);
        }
    }

    /** Goes to a team's house and starts it anew. Do this before the other players log in. */
    public void freshHouse(String team, String world) throws IOException {
        joinTeam(team, world);
        Json reply = send("börja_om ja");
        if (!reply.get("ok").isTrue()) {
            throw refusal(reply);
        }
    }

    /** Leaves with sluta, so that the name is free and the player is out of the house at once. */
    @Override
    public void close() throws IOException {
        try {
            send("sluta");
        } catch (IOException ignored) {
            // The connection is closed already.
        }
        socket.close();
    }

    private void write(String request) throws IOException {
        socket.getOutputStream().write((request + "\n").getBytes(UTF_8));
    }

    private Json readReply() throws IOException {
        Instant deadline = Instant.now().plus(timeout);
        while (true) {
            Json message = read("reply", deadline);
            if (message.get("type").text().equals("reply")) {
                return message;
            }
            unreadEvents.add(message);
        }
    }

    private Json read(String awaited, Instant deadline) throws IOException {
        String text = ""; // The greeting is plain text, and so is a full server's refusal.
        while (true) {
            String line = readLine(awaited, deadline);
            if (line == null) {
                throw new IOException(("the server closed the connection. " + text).strip());
            }
            if (line.startsWith("{")) {
                return Json.parse(line);
            }
            text = line;
        }
    }

    private String readLine(String awaited, Instant deadline) throws IOException {
        // To a socket, 0 milliseconds means for ever.
        long millis = Math.max(1, Duration.between(Instant.now(), deadline).toMillis());
        socket.setSoTimeout((int) Math.min(millis, Integer.MAX_VALUE));
        try {
            return lines.readLine();
        } catch (SocketTimeoutException error) {
            throw new SocketTimeoutException("no " + awaited + " came in time");
        }
    }

    private static IOException refusal(Json reply) {
        return new IOException(reply.get("code").text() + ": " + reply.get("text").text());
    }
}
