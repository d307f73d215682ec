package muster.api.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.game.Refusal;
import muster.infra.FileSignature;

/** Bytes to text, in whichever encoding a spreadsheet or an editor chose. */
public final class Decoding {
    private static final Pattern CHARSET = Pattern.compile("charset=\"?([a-z0-9][a-z0-9_-]*)");

    private Decoding() {}

    /** A byte-order mark decides. Then come UTF-8 if it is valid, the declared charset, and Windows-1252. The caller has ruled out a workbook. */
    public static String text(byte[] bytes, String contentType) {
        String text = decode(bytes, contentType)
                .replace("\uFEFF", "")
                .replace("\u200B", "")
                .replace("\u001A", "")
                .replace('\u00A0', ' ');
        Refusal.unless(
                text.indexOf('\0') < 0,
                "not-text",
                "The file is not text in an encoding that Muster knows. Save it as UTF-8.");
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static String decode(byte[] bytes, String contentType) {
        if (FileSignature.has(bytes, 0, "\377\376") || FileSignature.has(bytes, 0, "\376\377")) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        if (bytes.length > 1 && (bytes[0] == 0) != (bytes[1] == 0)) {
            return new String(bytes, bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            Matcher declared = CHARSET.matcher(contentType);
            boolean usable = declared.find()
                    && Charset.isSupported(declared.group(1))
                    && !declared.group(1).matches("utf.*|.*8859-1|latin1|.*ascii");
            return new String(bytes, Charset.forName(usable ? declared.group(1) : "windows-1252"));
        }
    }
}
