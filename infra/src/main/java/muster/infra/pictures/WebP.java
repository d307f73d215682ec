package muster.infra.pictures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import muster.infra.FileSignature;

/** Copies the chunks of a WebP that draw it. Exif, XMP and all unknown chunks are left out. */
final class WebP {
    private static final Set<String> PIXELS = Set.of("VP8 ", "VP8L", "ANMF");
    private static final Set<String> OTHERS_KEPT = Set.of("VP8X", "ALPH", "ANIM", "ICCP");
    private static final int HEADER = 12;

    /** Where the first chunk's content starts. That chunk gives the picture's size. */
    private static final int FIRST = HEADER + 8;

    private static final int EXIF_AND_XMP_FLAGS = 0x0c;

    private WebP() {}

    static PictureFile clean(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        long end = Integer.toUnsignedLong(in.getInt(4)) + 8;
        if (end > file.length) {
            throw PictureFile.cutShort();
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream(file.length);
        out.write(file, 0, HEADER);
        boolean drawn = false;
        for (int at = HEADER; at < end; ) {
            long length = Integer.toUnsignedLong(in.getInt(at + 4));
            long next = at + 8 + length + length % 2;
            if (next > end) {
                throw PictureFile.cutShort();
            }
            String name = new String(file, at, 4, ISO_8859_1);
            if (PIXELS.contains(name) || OTHERS_KEPT.contains(name)) {
                out.write(file, at, (int) next - at);
            }
            drawn |= PIXELS.contains(name);
            at = (int) next;
        }
        if (!drawn) {
            throw PictureFile.spoilt("it has no pixels");
        }
        return measured(out.toByteArray());
    }

    private static PictureFile measured(byte[] kept) {
        ByteBuffer file = ByteBuffer.wrap(kept).order(ByteOrder.LITTLE_ENDIAN).putInt(4, kept.length - 8);
        int width;
        int height;
        if (FileSignature.has(kept, HEADER, "VP8X")) {
            kept[FIRST] = (byte) (kept[FIRST] & ~EXIF_AND_XMP_FLAGS);
            width = 1 + (file.getInt(FIRST + 3) >>> 8);
            height = 1 + (file.getInt(FIRST + 6) >>> 8);
        } else if (FileSignature.has(kept, HEADER, "VP8L") && kept[FIRST] == 0x2f) {
            width = 1 + (file.getInt(FIRST + 1) & 0x3fff);
            height = 1 + ((file.getInt(FIRST + 1) >> 14) & 0x3fff);
        } else if (FileSignature.has(kept, HEADER, "VP8 ") && FileSignature.has(kept, FIRST + 3, "\235\001*")) {
            width = file.getChar(FIRST + 6) & 0x3fff;
            height = file.getChar(FIRST + 8) & 0x3fff;
        } else {
            throw PictureFile.spoilt("it doesn't begin with its size");
        }
        return new PictureFile("image/webp", width, height, kept);
    }
}
