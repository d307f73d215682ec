package muster.infra.pictures;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.zip.CRC32;
import muster.infra.FileSignature;

/** Copies the chunks of a PNG that draw it. Text, Exif and all unknown chunks are left out. */
final class Png {
    static final String SIGNATURE = "\211PNG\r\n\032\n";
    private static final Set<String> KEPT = Set.of(
            "IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "cICP", "sBIT", "acTL", "fcTL",
            "fdAT");

    /** A chunk's length, name and checksum. */
    private static final int FRAME = 12;

    private Png() {}

    static PictureFile clean(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        ByteArrayOutputStream out = new ByteArrayOutputStream(file.length);
        int at = SIGNATURE.length();
        if (in.getInt(at) != 13 || !FileSignature.has(file, at + 4, "IHDR")) {
            throw PictureFile.spoilt("it doesn't begin with its size");
        }
        out.write(file, 0, at);
        boolean drawn = false;
        for (String name = ""; !name.equals("IEND"); ) {
            int length = in.getInt(at);
            if (length < 0 || length > file.length - at - FRAME) {
                throw PictureFile.cutShort();
            }
            name = new String(file, at + 4, 4, ISO_8859_1);
            if (KEPT.contains(name)) {
                CRC32 checksum = new CRC32();
                checksum.update(file, at + 4, length + 4);
                if ((int) checksum.getValue() != in.getInt(at + 8 + length)) {
                    throw PictureFile.spoilt("its part " + name + " is damaged");
                }
                out.write(file, at, length + FRAME);
            }
            drawn |= name.equals("IDAT");
            at += length + FRAME;
        }
        if (!drawn) {
            throw PictureFile.spoilt("it has no pixels");
        }
        return new PictureFile("image/png", in.getInt(16), in.getInt(20), out.toByteArray());
    }
}
