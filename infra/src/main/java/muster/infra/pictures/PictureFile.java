package muster.infra.pictures;

import java.util.Locale;
import muster.game.PictureId;
import muster.game.Refusal;
import muster.game.Seeds;
import muster.infra.FileSignature;

/**
 * A picture's file, with only the parts that are needed to show it. No pixel is decoded, so its size costs no more
 * memory than its bytes.
 *
 * @param width as it is shown, after any turn that the camera asked for
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and a copy would cost megabytes.
public record PictureFile(String type, int width, int height, byte[] bytes) {
    public static final int MOST_BYTES = 10 << 20;
    public static final String LIMIT = "A picture may have 10 MB at most.";
    private static final int LONGEST_SIDE = 16_384;
    private static final long MOST_PIXELS = 64_000_000;

    /** Refuses what isn't a whole picture, or what a phone couldn't show. */
    public static PictureFile clean(byte[] uploaded) {
        if (uploaded.length > MOST_BYTES) {
            throw Refusal.pastALimit(LIMIT);
        }
        PictureFile file = parse(uploaded);
        if (file.width < 1 || file.height < 1) {
            throw spoilt("it has no width or no height");
        }
        if (Math.max(file.width, file.height) > LONGEST_SIDE || (long) file.width * file.height > MOST_PIXELS) {
            throw Refusal.pastALimit(String.format(
                    Locale.ROOT,
                    "A picture may have 64 million pixels, and 16,384 on a side. This one is %,d by %,d. Save a smaller copy.",
                    file.width,
                    file.height));
        }
        return file;
    }

    private static PictureFile parse(byte[] bytes) {
        try {
            if (FileSignature.has(bytes, 0, Png.SIGNATURE)) {
                return Png.clean(bytes);
            }
            if (FileSignature.has(bytes, 0, Jpeg.SIGNATURE)) {
                return Jpeg.clean(bytes);
            }
            if (FileSignature.has(bytes, 0, "RIFF") && FileSignature.has(bytes, 8, "WEBP")) {
                return WebP.clean(bytes);
            }
        } catch (IndexOutOfBoundsException pastTheEnd) {
            throw cutShort();
        }
        throw Refusal.of(
                "not-a-picture",
                "This is not a PNG, JPEG or WebP file. Save it as one of those, and send the file itself, not a form that holds it.");
    }

    static Refusal cutShort() {
        return spoilt("the file is cut short");
    }

    static Refusal spoilt(String why) {
        return Refusal.of("spoilt-picture", "The picture can't be read: " + why + ". Save it again, and send that.");
    }

    public PictureId id() {
        return new PictureId(Seeds.sha256(bytes));
    }
}
