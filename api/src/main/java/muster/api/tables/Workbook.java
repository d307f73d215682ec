package muster.api.tables;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.game.Refusal;
import muster.infra.FileSignature;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** An .xlsx file's cells, as the text that saving it as CSV would give. */
final class Workbook {
    private static final int MOST_CHARACTERS = 2 << 20;
    private static final MathContext EXCELS_DIGITS = new MathContext(15);
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*+\"|\\[[^\\]]*+]|[\\\\_*].");
    private static final Pattern DATE = Pattern.compile("[dmyhDMYH]");

    private final RowList rows = new RowList();
    private int characters;

    private long rowsLeft;

    private Workbook(long rowsInFile) {
        rowsLeft = rowsInFile;
    }

    static boolean isZip(byte[] body) {
        return FileSignature.has(body, 0, "PK\3\4");
    }

    /** The container of .xls files, which also holds any workbook that has a password. */
    static boolean isOld(byte[] body) {
        return FileSignature.has(body, 0, "\320\317\021\340");
    }

    /** One at a time, since even a small file may unpack to many megabytes. */
    static synchronized List<Sheet> sheets(byte[] body) {
        Refusal.unless(
                !isOld(body),
                "not-text",
                "This is an old .xls workbook, or one with a password. Save it as .xlsx with no password, or as CSV.");
        try {
            WorkbookCheck check = WorkbookCheck.of(body);
            ReadingOptions options = new ReadingOptions(check.hasStyles(), false);
            try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(body), options)) {
                return new Workbook(check.rows()).read(book);
            }
        } catch (Refusal refusal) {
            throw refusal;
        } catch (IOException | RuntimeException spoilt) {
            // The library meets a spoilt part with whichever exception comes first.
            throw spoilt();
        }
    }

    static Refusal spoilt() {
        return Refusal.of(
                "faulty-workbook", "The workbook is damaged or cut short. Open it, and save it again as .xlsx or CSV.");
    }

    private List<Sheet> read(ReadableWorkbook book) throws IOException {
        List<Sheet> sheets = new ArrayList<>();
        var visible = book.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                .toList();
        for (var sheet : visible) {
            int first = rows.size();
            try (Stream<Row> stream = sheet.openStream()) {
                int number = 0;
                for (var each = stream.iterator(); each.hasNext(); ) {
                    Row row = each.next();
                    // Several sheets could name one part, and have it read again and again.
                    if (--rowsLeft < 0) {
                        throw spoilt();
                    }
                    number = Math.max(number + 1, row.getRowNum());
                    rows.add(number, row.stream().map(this::text).toList());
                }
            }
            if (rows.size() > first) {
                sheets.add(new Sheet(sheet.getName().strip(), rows.from(first), -1));
            }
        }
        Refusal.unless(!sheets.isEmpty(), "faulty-workbook", "The workbook has nothing in its visible sheets.");
        return sheets;
    }

    private String text(@Nullable Cell cell) {
        String text = cell == null ? "" : shown(cell);
        characters += text.length();
        Refusal.unlessWithin(characters <= MOST_CHARACTERS, "A workbook may hold 2 MB of text at most.");
        return text.isEmpty()
                ? text
                : Normalizer.normalize(text, Normalizer.Form.NFC)
                        .replace("_x000D_", "")
                        .replace("\u200B", "")
                        .replace('\u00A0', ' ')
                        .strip();
    }

    private static String shown(Cell cell) {
        if (cell.getValue() instanceof BigDecimal number) {
            BigDecimal rounded = number.round(EXCELS_DIGITS).stripTrailingZeros();
            if (Math.abs((long) rounded.scale()) > 20) {
                return rounded.toString();
            }
            // Excel makes a date of "1/2", and its serial number must not pass for a figure.
            return isDate(cell) && Math.abs(rounded.doubleValue()) < 3e6
                    ? cell.asDate().toLocalDate().toString()
                    : rounded.toPlainString();
        }
        // A formula that was never worked out must not pass for an empty cell.
        boolean unworked = cell.getValue() == null && cell.getFormula() != null && cell.getRawValue() == null;
        return unworked ? "=" + cell.getFormula() : cell.getText();
    }

    private static boolean isDate(Cell cell) {
        String format = cell.getDataFormatString();
        return format != null
                && format.length() <= 255
                && DATE.matcher(LITERALS.matcher(format).replaceAll("")).find();
    }
}
