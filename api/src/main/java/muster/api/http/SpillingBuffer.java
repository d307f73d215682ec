package muster.api.http;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import muster.infra.TempFile;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Bytes that are kept in memory while they are few, and otherwise in a temporary file. Any thread may use it. */
final class SpillingBuffer implements AutoCloseable {
    private final int mostInMemory;
    private final ByteArrayOutputStream start = new ByteArrayOutputStream(0);
    private @Nullable TempFile file;
    private long size;
    private boolean closed;

    SpillingBuffer(int mostInMemory) {
        this.mostInMemory = mostInMemory;
    }

    synchronized boolean inMemory() {
        return file == null;
    }

    synchronized void add(byte[] part) {
        if (closed) {
            return;
        }
        size += part.length;
        if (file == null && size <= mostInMemory) {
            start.writeBytes(part);
        } else {
            Uncheck.run(() -> file().append(ByteBuffer.wrap(part)));
        }
    }

    synchronized long size() {
        return size;
    }

    synchronized TempFile file() throws IOException {
        if (file == null) {
            file = new TempFile();
            file.append(ByteBuffer.wrap(start.toByteArray()));
        }
        return file;
    }

    synchronized byte[] bytes() {
        return Uncheck.get(
                () -> file == null ? start.toByteArray() : file.input().readAllBytes());
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (file != null) {
            Uncheck.run(file::close);
        }
    }
}
