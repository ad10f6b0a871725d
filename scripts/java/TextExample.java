import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.net.Socket;

/**
 * The text protocol with nothing but a socket: logs in, says something and prints the reply.
 *
 * <p>Usage: java TextExample [HOST [PORT]]
 */
public final class TextExample {
    private static final String PROMPT = "\r\n> ";
    private static final int TIMEOUT_MILLIS = 30_000;

    private TextExample() {
    }

    public static void main(String[] args) throws IOException {
        String host = args.length > 0 ? args[0] : "localhost";
        int port = args.length > 1 ? Integer.parseInt(args[1]) : 4000;
        try (Socket socket = new Socket(host, port)) {
            socket.setSoTimeout(TIMEOUT_MILLIS);
            Reader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            readUntil(in, "? ");
            send(socket, "Doris");
            readUntil(in, PROMPT);
            send(socket, "säg hej på dig");
            System.out.println(readUntil(in, PROMPT));
            send(socket, "sluta");
            while (in.read() != -1) {
                // The name is free again once the server has hung up.
            }
        }
    }

    /** Not println: on Windows it ends the line as telnet does, and may get telnet codes back. */
    private static void send(Socket socket, String line) throws IOException {
        socket.getOutputStream().write((line + "\n").getBytes(UTF_8));
    }

    /** Not readLine: it would hang, since a question and the prompt have no line end. */
    private static String readUntil(Reader in, String end) throws IOException {
        StringBuilder text = new StringBuilder();
        while (text.indexOf(end, text.length() - end.length()) == -1) {
            int symbol = in.read();
            if (symbol == -1) {
                throw new EOFException("the server closed the connection. " + text);
            }
            text.append((char) symbol);
        }
        return text.substring(0, text.length() - end.length());
    }
}
