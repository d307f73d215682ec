package muster.infra;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * A temporary file that not even {@code kill -9} leaves behind: Unix drops its name as it is opened, and Windows deletes
 * it with its last handle. One thread uses it at a time.
 */
public final class TempFile implements Closeable {
    private final FileChannel channel;
    private boolean handedOver;

    public TempFile() throws IOException {
        Path path = Files.createTempFile("muster", ".tmp");
        channel = FileChannel.open(
                path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
    }

    public long size() throws IOException {
        return channel.size();
    }

    public void append(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }

    /** So many bytes from there on, which have been appended. */
    public byte[] read(long start, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes, start + bytes.position()) < 0) {
                throw new EOFException();
            }
        }
        return bytes.array();
    }

    public void overwriteStart(ByteBuffer bytes) throws IOException {
        for (long at = 0; bytes.hasRemaining(); ) {
            at += channel.write(bytes, at);
        }
    }

    /** Appends, through a buffer. Closing the stream flushes it, and leaves the file open. */
    public OutputStream output() {
        return new BufferedOutputStream(CloseShieldOutputStream.wrap(Channels.newOutputStream(channel)), 1 << 16);
    }

    /** Reads from the start, with no buffer, once all is written. Closing the stream leaves the file open. */
    public InputStream input() throws IOException {
        return CloseShieldInputStream.wrap(Channels.newInputStream(channel.position(0)));
    }

    /** As {@link #input}, for a reader that outlives the writer: now closing the stream, and nothing else, deletes the file. */
    public InputStream handOver() throws IOException {
        InputStream reader = Channels.newInputStream(channel.position(0));
        handedOver = true;
        return reader;
    }

    @Override
    public void close() throws IOException {
        if (!handedOver) {
            channel.close();
        }
    }
}
