package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** A mail server on loopback that refuses one step, which GreenMail can't: {@code CONNECT}, a verb, or the dot after the text. */
public final class RefusingSmtp implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getAllByName("127.0.0.1")[0]);
    private final String step;
    private final String refusal;

    public RefusingSmtp(String step, String refusal) throws IOException {
        this.step = step;
        this.refusal = refusal;
        new Thread(this::serve).start();
    }

    public String url() {
        return "smtp://127.0.0.1:" + listener.getLocalPort();
    }

    private void serve() {
        while (!listener.isClosed()) {
            try (Socket socket = listener.accept()) {
                converse(socket);
            } catch (IOException expected) {
                // The client has hung up, or the test is over.
            }
        }
    }

    private void converse(Socket socket) throws IOException {
        var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        var out = new PrintStream(socket.getOutputStream(), true, UTF_8);
        boolean inText = false;
        for (String line = "CONNECT"; line != null; line = in.readLine()) {
            if (!inText || line.equals(".")) {
                String usual = line.equals("CONNECT") ? "220 Ready" : line.equals("DATA") ? "354 Go on" : "250 OK";
                String reply = line.startsWith(step) ? refusal : usual;
                inText = reply.startsWith("354");
                out.print(reply + "\r\n");
            }
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
