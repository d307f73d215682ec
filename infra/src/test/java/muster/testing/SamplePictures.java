package muster.testing;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Each is 48 by 32. All but the two plain WebPs were saved with a location, by "SecretCam". */
public final class SamplePictures {
    private SamplePictures() {}

    public static byte[] read(String name) {
        try (var in = SamplePictures.class.getResourceAsStream("/pictures/" + name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
