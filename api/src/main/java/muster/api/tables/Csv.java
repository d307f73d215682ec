package muster.api.tables;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import muster.game.When;
import muster.game.form.Id;
import muster.game.form.Scalar;
import muster.infra.games.GameRef;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;

/** Writes records as CSV, with a column for each field. */
public final class Csv {
    public static final String TYPE = "text/csv";

    private Csv() {}

    /** @param game the id of the game that the rows are of */
    public static String of(List<? extends Record> rows, Class<?> type, String game) {
        List<String> columns = Arrays.stream(type.getRecordComponents())
                .filter(column -> fitsACell(column.getType()))
                .map(RecordComponent::getName)
                .toList();
        StringBuilder text = new StringBuilder();
        Uncheck.run(() -> CSVFormat.RFC4180.printRecord(text, columns.toArray()));
        for (Record each : rows) {
            JsonNode row = GameRef.CAMPAIGNS.wire().show(each, game);
            Uncheck.run(() -> CSVFormat.RFC4180.printRecord(
                    text, columns.stream().map(column -> cell(row.path(column))).toArray()));
        }
        return text.toString();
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
