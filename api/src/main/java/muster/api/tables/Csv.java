package muster.api.tables;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.When;
import muster.game.form.Id;
import muster.game.form.Scalar;
import muster.infra.games.GameRef;
import muster.wire.Wire;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Writes records as CSV, with a column for each field. */
public final class Csv {
    public static final String TYPE = "text/csv";

    private static final CSVFormat UNENDED =
            CSVFormat.RFC4180.builder().setRecordSeparator("").get();

    private Csv() {}

    public static String of(List<? extends Record> rows, Class<?> type, String game) {
        return cells(rows, type, game).map(cells -> line(cells) + "\r\n").collect(Collectors.joining());
    }

    /**
     * The headings, and then each row.
     *
     * @param game the id of the game that the rows are of, unless it is an archive's, which has none
     */
    public static Stream<List<String>> cells(List<? extends Record> rows, Class<?> type, @Nullable String game) {
        List<String> columns = Arrays.stream(type.getRecordComponents())
                .filter(column -> fitsACell(column.getType()))
                .map(RecordComponent::getName)
                .toList();
        Wire wire = GameRef.CAMPAIGNS.wire();
        return Stream.concat(
                Stream.of(columns),
                rows.stream()
                        .map(each -> game == null ? wire.write(each) : wire.show(each, game))
                        .map(row -> columns.stream()
                                .map(column -> cell(row.path(column)))
                                .toList()));
    }

    public static String line(List<String> cells) {
        StringBuilder line = new StringBuilder();
        Uncheck.run(() -> UNENDED.printRecord(line, cells.toArray()));
        return line.toString();
    }

    /** Any other nested record only repeats the flat columns. */
    private static boolean fitsACell(Class<?> type) {
        return !type.isRecord() || Id.class.isAssignableFrom(type) || type == When.class || type == Scalar.class;
    }

    /** A spreadsheet would run text that starts like a formula, also where it splits a cell at a semicolon or a tab. */
    private static String cell(JsonNode value) {
        String text = value.isContainerNode()
                ? value.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "))
                : value.isNull() ? "" : value.asText();
        return value.isNumber() ? text : text.replaceAll("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@＝＋－＠])", "$1'");
    }
}
