package muster.game.form;

import java.lang.reflect.Method;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * About how many bytes a command or an event takes when it is stored: those of each text, and 20 for every value. Limits are
 * decided by it, so it is part of the rules.
 */
public final class ByteCount {
    /** For a value's name, brackets or digits. It also keeps the number of values in bounds. */
    private static final int EACH_VALUE = 20;

    private static final ClassValue<List<Method>> FIELDS = RecordFields.accessors(field -> true);

    private ByteCount() {}

    /** A null counts nothing, so that a new nullable field changes no old count. */
    public static long of(@Nullable Object value) {
        if (value == null) {
            return 0;
        }
        long bytes = EACH_VALUE;
        if (value instanceof String text) {
            bytes += ofText(text);
        } else if (value instanceof Id id) {
            bytes += ofText(id.value());
        } else if (value instanceof Collection<?> items) {
            for (Object item : items) {
                bytes += of(item);
            }
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> field : map.entrySet()) {
                bytes += of(field.getKey()) - EACH_VALUE + of(field.getValue());
            }
        } else if (value instanceof Document document) {
            bytes += of(document.fields());
        } else if (value instanceof Record) {
            for (Method field : FIELDS.get(value.getClass())) {
                bytes += of(RecordFields.read(field, value));
            }
        }
        return bytes;
    }

    /** As JSON in UTF-8, with each escape at its longest. */
    private static long ofText(String text) {
        long bytes = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter < ' ' || Character.isSurrogate(letter)) {
                bytes += 6;
            } else {
                bytes += letter >= 0x800 ? 3 : letter >= 0x80 || letter == '"' || letter == '\\' ? 2 : 1;
            }
        }
        return bytes;
    }
}
