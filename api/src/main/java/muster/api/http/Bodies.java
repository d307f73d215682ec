package muster.api.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.ServerHttpRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import muster.game.Refusal;
import muster.wire.Json;

/** Reads a request's body, whatever its content type claims, and stops at its limit. */
final class Bodies {
    private static final long MOST = 2L << 20;
    private static final long MOST_ARCHIVE = 1L << 30;

    private Bodies() {}

    static ObjectNode json(HttpRequest<?> request) {
        return Json.typed(bytes(request));
    }

    static byte[] bytes(HttpRequest<?> request) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        copy(request, body, MOST, "A body may have 2 MB at most.");
        return body.toByteArray();
    }

    static void archive(HttpRequest<?> request, Path into) throws IOException {
        try (OutputStream file = Files.newOutputStream(into)) {
            copy(request, file, MOST_ARCHIVE, "An archive may have 1 GB at most.");
        }
    }

    private static void copy(HttpRequest<?> request, OutputStream out, long most, String limit) {
        Refusal tooLarge = new Refusal(Refusal.Ground.TOO_LARGE, "past-a-limit", limit);
        if (request.getContentLength() > most) {
            throw tooLarge;
        }
        try (InputStream in = ((ServerHttpRequest<?>) request).byteBody().toInputStream()) {
            byte[] chunk = new byte[1 << 13];
            long total = 0;
            for (int read = receive(in, chunk); read >= 0; read = receive(in, chunk)) {
                total += read;
                if (total > most) {
                    throw tooLarge;
                }
                out.write(chunk, 0, read);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int receive(InputStream in, byte[] chunk) {
        try {
            return in.read(chunk);
        } catch (IOException e) {
            throw new Refusal(Refusal.Ground.MALFORMED, "body-cut-short", "The body didn't arrive whole.");
        }
    }
}
