package muster.api.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One kept-alive HTTP connection. The JDK's client would take as much of the machine as the server does. */
final class HttpConnection implements AutoCloseable {
    private static final String LAST_CHUNK = "\r\n0\r\n\r\n";

    private final Socket socket;
    private final byte[] buffer = new byte[1 << 16];

    HttpConnection(int port) throws IOException {
        socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(120_000);
    }

    static byte[] get(String path, String token) {
        return request("GET " + path, token, "");
    }

    static byte[] request(String start, String token, String body, String... headers) {
        return (start + " HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: gzip, deflate\r\nAuthorization: Bearer " + token
                        + "\r\n"
                        + Stream.of(headers).map(header -> header + "\r\n").collect(Collectors.joining())
                        + "Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body)
                .getBytes(UTF_8);
    }

    /** Gives the milliseconds until the whole reply is in. Anything but a 200 ends the benchmark. */
    double time(byte[] request) throws IOException {
        long start = System.nanoTime();
        socket.getOutputStream().write(request);
        int held = 0;
        String head = "";
        while (!head.contains("\r\n\r\n")) {
            held += receive(held, buffer.length - held);
            head = new String(buffer, 0, Math.min(held, 1_000), StandardCharsets.ISO_8859_1);
        }
        if (!head.startsWith("HTTP/1.1 200")) {
            throw new IOException("The server refused the benchmark's play: " + head);
        }
        if (head.toLowerCase(Locale.ROOT).contains("transfer-encoding: chunked")) {
            for (String tail = ending("", held); !tail.equals(LAST_CHUNK); ) {
                tail = ending(tail, receive(0, buffer.length));
            }
            return (System.nanoTime() - start) / 1e6;
        }
        int length = head.toLowerCase(Locale.ROOT).indexOf("content-length: ") + 16;
        int left = head.indexOf("\r\n\r\n") + 4 + Integer.parseInt(head, length, head.indexOf('\r', length), 10) - held;
        while (left > 0) {
            left -= receive(0, Math.min(left, buffer.length));
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** The last few bytes so far, once so many more are at the buffer's start. */
    private String ending(String before, int received) {
        int fresh = Math.min(received, LAST_CHUNK.length());
        String both = before + new String(buffer, received - fresh, fresh, StandardCharsets.ISO_8859_1);
        return both.substring(Math.max(0, both.length() - LAST_CHUNK.length()));
    }

    private int receive(int at, int most) throws IOException {
        int read = socket.getInputStream().read(buffer, at, most);
        if (read < 0) {
            throw new EOFException("The benchmark's server hung up.");
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
