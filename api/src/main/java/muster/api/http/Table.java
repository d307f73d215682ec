package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import muster.game.form.Doc;
import muster.game.form.Id;
import muster.game.form.SchemaName;
import muster.infra.games.GameRef;
import muster.wire.Reply;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.io.function.Uncheck;

/** Rows. A route that returns them also gives CSV to a client that asks for it. */
@Reply
@SchemaName("{T}s")
record Table<T extends Record>(@Doc("Oldest first.") List<T> rows) {
    static final String CSV = "text/csv";

    byte[] csv(Class<?> type) {
        // A nested record only repeats the flat columns.
        List<String> columns = Arrays.stream(type.getRecordComponents())
                .filter(column -> !column.getType().isRecord() || Id.class.isAssignableFrom(column.getType()))
                .map(RecordComponent::getName)
                .toList();
        StringBuilder text = new StringBuilder();
        Uncheck.run(() -> CSVFormat.RFC4180.printRecord(text, columns.toArray()));
        for (JsonNode row : GameRef.CAMPAIGNS.wire().write(rows)) {
            Uncheck.run(() -> CSVFormat.RFC4180.printRecord(
                    text, columns.stream().map(column -> cell(row.path(column))).toArray()));
        }
        return text.toString().getBytes(UTF_8);
    }

    /** A spreadsheet would run text that starts like a formula, also where it splits a cell at a semicolon or a tab. */
    private static String cell(JsonNode value) {
        String text = value.isNull() ? "" : value.asText();
        return value.isTextual() ? text.replaceAll("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@＝＋－＠])", "$1'") : text;
    }
}
