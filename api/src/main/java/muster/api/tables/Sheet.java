package muster.api.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import muster.game.form.Frozen;
import muster.game.form.Words;

/**
 * A table's rows, without the blank ones.
 *
 * @param name the sheet's name in its workbook. Text has an empty one
 * @param header which of the rows names the columns, or -1 if none was found
 */
public record Sheet(String name, List<Row> rows, int header) {
    static final int MOST_TITLE_ROWS = 50;

    /** Numbered from 1, as a spreadsheet shows it. Cells are stripped, and only a header keeps empty ones at its end. */
    public record Row(int number, List<String> cells) {
        /** Empty beyond the row's end. */
        public String cell(int index) {
            return index >= 0 && index < cells.size() ? cells.get(index) : "";
        }

        /** The cells that hold something. */
        public List<String> filled() {
            return Frozen.without(cells, String::isEmpty);
        }
    }

    /**
     * Each visible sheet of a workbook that holds something, or the one table in a text. There is at least one.
     *
     * @param isHeader tells whether these cells name the columns. It also settles which delimiter a text has
     * @param code the problem code for a quotation mark that isn't closed
     */
    public static List<Sheet> read(byte[] body, String contentType, Predicate<List<String>> isHeader, String code) {
        if (isWorkbook(body)) {
            return Workbook.sheets(body).stream()
                    .map(sheet -> sheet.headedBy(isHeader))
                    .toList();
        }
        TextTable table = new TextTable(Decoding.text(body, Words.fold(contentType)), code);
        return List.of(table.headed(isHeader).orElseGet(table::bare));
    }

    /** The table in a text, if one of its first lines is a header. */
    public static Optional<Sheet> find(String text, Predicate<List<String>> isHeader, String code) {
        return new TextTable(text, code).headed(isHeader);
    }

    /** Whether it is a spreadsheet's own file, of any kind, and not text. */
    public static boolean isWorkbook(byte[] body) {
        return Workbook.isZip(body) || Workbook.isOld(body);
    }

    /** The same rows under the first of them that is a header. */
    public Sheet headedBy(Predicate<List<String>> isHeader) {
        int found = IntStream.range(0, Math.min(rows.size(), MOST_TITLE_ROWS))
                .filter(index -> isHeader.test(rows.get(index).cells()))
                .findFirst()
                .orElse(-1);
        if (found < 0) {
            return new Sheet(name, rows, -1);
        }
        Row row = rows.get(found);
        int width = rows.stream().mapToInt(other -> other.cells().size()).max().orElseThrow();
        List<Row> padded = new ArrayList<>(rows);
        padded.set(
                found,
                new Row(
                        row.number(),
                        IntStream.range(0, width).mapToObj(row::cell).toList()));
        return new Sheet(name, padded, found);
    }

    public boolean hasHeader() {
        return header >= 0;
    }

    /** A row with more cells than this has one that was split by mistake. */
    public Row headings() {
        return hasHeader() ? rows.get(header) : new Row(0, List.of());
    }

    /** The titles. */
    public List<Row> above() {
        return rows.subList(0, Math.max(header, 0));
    }

    /** Every row, if there is no header. */
    public List<Row> below() {
        return rows.subList(header + 1, rows.size());
    }
}
