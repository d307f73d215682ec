package muster.infra;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** The bytes by which a file's format is known. */
public final class FileSignature {
    private FileSignature() {}

    /** Each character of the mark stands for one byte. */
    public static boolean has(byte[] bytes, int at, String mark) {
        return at + mark.length() <= bytes.length && mark.equals(new String(bytes, at, mark.length(), ISO_8859_1));
    }
}
