package muster.infra.pictures;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.Set;
import muster.infra.FileSignature;

/**
 * Copies the segments of a JPEG that draw it. Of the camera's data only the way up is kept. Whatever follows the
 * picture's end is left out, since phones put films and further pictures there, each with a location of its own.
 */
final class Jpeg {
    static final String SIGNATURE = "\377\330\377";
    private static final int SCAN = 0xda;
    private static final int END = 0xd9;
    private static final int JFIF = 0xe0;
    private static final int EXIF = 0xe1;
    private static final int COLOUR_PROFILE = 0xe2;
    private static final int ADOBE = 0xee;
    private static final int ORIENTATION = 0x112;

    /** Baseline, extended and progressive. Browsers show no other kind of frame. */
    private static final Set<Integer> FRAMES = Set.of(0xc0, 0xc1, 0xc2);

    /** Huffman codes, quantisation, and the restart interval. */
    private static final Set<Integer> TABLES = Set.of(0xc4, 0xdb, 0xdd);

    private final byte[] file;
    private final ByteBuffer in;
    private final ByteArrayOutputStream out;
    private int width;
    private int height;
    private int orientation;
    private boolean drawn;

    private Jpeg(byte[] file) {
        this.file = file;
        this.in = ByteBuffer.wrap(file);
        this.out = new ByteArrayOutputStream(file.length);
    }

    static PictureFile clean(byte[] file) {
        return new Jpeg(file).copy();
    }

    private PictureFile copy() {
        out.write(file, 0, 2);
        int at = marker(2);
        while (code(at) != END) {
            int end = at + 2 + in.getChar(at + 2);
            if (end < at + 4 || end > file.length) {
                throw PictureFile.cutShort();
            }
            at = marker(segment(at, end));
        }
        if (!drawn) {
            throw PictureFile.spoilt("it has no pixels");
        }
        out.write(file, at, 2);
        boolean onItsSide = orientation >= 5;
        return new PictureFile("image/jpeg", onItsSide ? height : width, onItsSide ? width : height, out.toByteArray());
    }

    /** Gives where the segment ends, which for a scan is after its pixels. */
    private int segment(int at, int end) {
        int code = code(at);
        int body = at + 4;
        if (code == SCAN) {
            if (width == 0) {
                throw PictureFile.spoilt("it is a kind of JPEG that browsers don't show");
            }
            int after = endOfScan(end);
            out.write(file, at, after - at);
            drawn = true;
            return after;
        }
        if (FRAMES.contains(code)) {
            if (width != 0) {
                throw PictureFile.spoilt("it gives its size twice");
            }
            height = in.getChar(body + 1);
            width = in.getChar(body + 3);
        }
        if (code == EXIF && orientation == 0 && FileSignature.has(file, body, "Exif\0\0")) {
            orientation = orientationIn(in.slice(body + 6, end - body - 6));
            if (orientation > 1) {
                out.writeBytes(exifWith(orientation));
            }
        } else if (FRAMES.contains(code)
                || TABLES.contains(code)
                // A longer JFIF segment holds a thumbnail, which may show what was cropped away.
                || (code == JFIF && end - body == 14 && FileSignature.has(file, body, "JFIF\0"))
                || (code == COLOUR_PROFILE && FileSignature.has(file, body, "ICC_PROFILE\0"))
                || (code == ADOBE && FileSignature.has(file, body, "Adobe"))) {
            out.write(file, at, end - at);
        }
        return end;
    }

    /** A marker may be padded with further bytes of 255. */
    private int marker(int from) {
        if (file[from] != -1) {
            throw PictureFile.spoilt("it is damaged at byte " + from);
        }
        int at = from;
        while (file[at + 1] == -1) {
            at++;
        }
        return at;
    }

    private int code(int at) {
        return Byte.toUnsignedInt(file[at + 1]);
    }

    /** Among the pixels, 255 is followed by 0 or by the number of a restart. */
    private int endOfScan(int from) {
        int at = from;
        while (file[at] != -1 || code(at) == 0 || code(at) == 0xff || (code(at) >= 0xd0 && code(at) <= 0xd7)) {
            at++;
        }
        return at;
    }

    /** From 1, for upright, to 8. Browsers take a picture whose Exif is damaged as upright. */
    private static int orientationIn(ByteBuffer tiff) {
        try {
            tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getChar(directory); i++) {
                int field = directory + 2 + 12 * i;
                int value = tiff.getChar(field + 8);
                if (tiff.getChar(field) == ORIENTATION && value >= 1 && value <= 8) {
                    return value;
                }
            }
            return 1;
        } catch (IndexOutOfBoundsException damaged) {
            return 1;
        }
    }

    /** The marker, "Exif", a TIFF header, and a directory of one field. */
    private static byte[] exifWith(int orientation) {
        return HexFormat.of()
                .parseHex("ffe10022" + "457869660000" + "4d4d002a00000008" + "0001" + "0112000300000001000"
                        + orientation + "0000" + "00000000");
    }
}
