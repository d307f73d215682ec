package muster.api.http;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import com.google.common.hash.HashingInputStream;
import io.micronaut.http.MediaType;
import io.micronaut.http.server.types.files.StreamedFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import muster.infra.TempFile;

/** A reply's body that lies in a temporary file, which is deleted when it has been sent. */
final class FileBody extends StreamedFile {
    private final HashCode hash;

    FileBody(TempFile file, MediaType type) throws IOException {
        this(hashOf(file), file.size(), file.handOver(), type);
    }

    private FileBody(HashCode hash, long size, InputStream content, MediaType type) {
        super(content, type, System.currentTimeMillis(), size);
        this.hash = hash;
    }

    private static HashCode hashOf(TempFile file) throws IOException {
        try (HashingInputStream content = new HashingInputStream(Hashing.sha256(), file.input())) {
            content.transferTo(OutputStream.nullOutputStream());
            return content.hash();
        }
    }

    /** Its SHA-256. */
    HashCode hash() {
        return hash;
    }
}
