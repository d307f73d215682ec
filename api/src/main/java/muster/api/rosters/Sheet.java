package muster.api.rosters;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.game.Refusal;
import muster.game.form.Words;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A roster's cells, with its header row found and its delimiter worked out. Rows are numbered as a spreadsheet shows them. */
record Sheet(List<List<String>> rows, int header, char delimiter) {
    private static final int MOST_TITLE_ROWS = 50;

    static Optional<Sheet> find(String text) {
        // The header is sought line by line, so that a stray quote in a title can't hide it.
        List<String> lines = text.lines().limit(MOST_TITLE_ROWS).toList();
        for (int header = 0; header < lines.size(); header++) {
            for (char delimiter : new char[] {',', ';', '\t', '|'}) {
                List<String> names = Arrays.stream(lines.get(header).split(Pattern.quote(String.valueOf(delimiter))))
                        .map(name -> Words.fold(name.replace("\"", "")))
                        .toList();
                if (names.contains("arm") && (names.contains("id") || names.contains("name"))) {
                    List<List<String>> rows = new ArrayList<>(
                            lines.subList(0, header).stream().map(List::of).toList());
                    parse(text.lines().skip(header).collect(Collectors.joining("\n")), delimiter, rows);
                    return Optional.of(new Sheet(rows, header, delimiter));
                }
            }
        }
        return Optional.empty();
    }

    private static void parse(String text, char delimiter, List<List<String>> rows) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord row : parser) {
                rows.add(row.stream().map(String::strip).toList());
            }
        } catch (IOException | UncheckedIOException e) {
            throw Refusal.of(
                    "faulty-roster",
                    "Row " + (rows.size() + 1)
                            + " has a quotation mark that isn't closed, or has text right after it.");
        }
    }
}
