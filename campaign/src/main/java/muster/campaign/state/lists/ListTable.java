package muster.campaign.state.lists;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.campaign.state.lists.Token.Kind;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** Rewrites the rows of a pasted table as entries, so that each count stays with its own type. Other lines stay as they are. */
final class ListTable {
    private static final Pattern RULED = Pattern.compile("[-=+|:\\h]++|\\h*+sep=.\\h*+");
    private static final Pattern NUMBER = Pattern.compile("[xX]?\\h?(\\d{1,3})(?:[.,]0++)?\\h?[xX]?");
    private static final Pattern YES = Pattern.compile("(?i)y|yes|x|1|true|✓|✔|\\*");
    private static final Pattern TOTAL = Pattern.compile("(?i)(?:grand |sub-?)?totals?:?");

    /** In the order in which a heading is preferred. */
    private static final List<String> TYPE = List.of(
            "code",
            "dba type",
            "element type",
            "troop type",
            "unit type",
            "type",
            "class",
            "element",
            "troops",
            "troop",
            "unit",
            "name",
            "description");

    private static final List<String> COUNT = List.of(
            "quantity",
            "qty",
            "count",
            "number of elements",
            "no of elements",
            "number",
            "amount",
            "elements",
            "bases",
            "stands",
            "no",
            "nr",
            "#");
    private static final List<String> POINTS =
            List.of("ap each", "points each", "ap", "points", "pts", "cost", "total ap", "total");
    private static final List<String> GENERAL = List.of("general", "gen");

    private final Findings findings;
    private List<String> headings = List.of();
    private char delimiter;

    private ListTable(Findings findings) {
        this.findings = findings;
    }

    static List<String> flattened(List<String> lines, Findings findings) {
        ListTable table = new ListTable(findings);
        List<String> rows = Frozen.without(
                lines, line -> line.isBlank() || RULED.matcher(line).matches());
        List<String> flat = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            List<String> cells = cells(rows.get(i), delimiter(rows.get(i)));
            int end = i + 1;
            while (end < rows.size() && countsUnder(cells, cells(rows.get(end), delimiter(rows.get(i))))) {
                end++;
            }
            if (end > i + 1) {
                flat.addAll(across(rows.subList(i, end)));
                i = end - 1;
            } else {
                flat.add(table.row(rows.get(i)));
            }
        }
        return flat;
    }

    private static char delimiter(String line) {
        return line.contains("\t") ? '\t' : line.contains("|") ? '|' : line.contains(";") ? ';' : ',';
    }

    /** A delimiter within quotes is text, and so is a comma within brackets. */
    private static List<String> cells(String line, char delimiter) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean quoted = false;
        int depth = 0;
        for (char next : (line + delimiter).toCharArray()) {
            depth += next == '(' ? 1 : next == ')' && depth > 0 ? -1 : 0;
            if (next == '"') {
                quoted = !quoted;
            } else if (next == delimiter && (delimiter == '\t' || (!quoted && depth == 0))) {
                cells.add(cell.toString().replace("**", "").strip());
                cell.setLength(0);
            } else {
                cell.append(next);
            }
        }
        return cell.isEmpty() ? cells : List.of(line);
    }

    /** Whether the header has types across it, and this row has only numbers under them. */
    private static boolean countsUnder(List<String> header, List<String> row) {
        List<Integer> numbers = IntStream.range(0, row.size())
                .filter(i -> isNumber(row.get(i)))
                .boxed()
                .toList();
        return !numbers.isEmpty()
                && header.stream().noneMatch(ListTable::isNumber)
                && numbers.stream()
                        .allMatch(i -> i < header.size()
                                && (isType(header.get(i))
                                        || TOTAL.matcher(header.get(i)).matches()))
                && IntStream.range(0, row.size())
                        .noneMatch(i -> !isNumber(row.get(i))
                                && !row.get(i).matches("-?")
                                && i < header.size()
                                && isType(header.get(i)))
                && header.stream().filter(ListTable::isType).limit(2).count() == 2;
    }

    private static List<String> across(List<String> rows) {
        char delimiter = delimiter(rows.get(0));
        List<String> types = cells(rows.get(0), delimiter);
        List<String> entries = new ArrayList<>();
        Set<Integer> used = new HashSet<>();
        int widest = 0;
        for (String line : rows.subList(1, rows.size())) {
            List<String> row = cells(line, delimiter);
            List<Integer> filled = IntStream.range(0, row.size())
                    .filter(i -> isNumber(row.get(i)) && isType(types.get(i)))
                    .boxed()
                    .toList();
            if (row.stream().noneMatch(cell -> TOTAL.matcher(cell).matches())) {
                filled.forEach(i -> entries.add(
                        count(row.get(i)) + " x " + types.get(i) + (has(line, Kind.GENERAL) ? " (Gen)" : "")));
                used.addAll(filled);
                widest += filled.size() > 1 ? 1 : 0;
            }
        }
        if (widest > 1) {
            throw Findings.unclear(rows.get(0), "heads several rows of counts. Paste one army at a time.");
        }
        if (rows.size() > 2 && used.size() == 1) {
            throw Findings.unclear(
                    rows.get(0), "heads a table that has lost its columns: put each count beside its type.");
        }
        return entries;
    }

    private String row(String line) {
        List<String> cells = cells(line, delimiter(line));
        List<String> folded =
                cells.stream().map(cell -> Words.fold(cell).replace(".", "")).toList();
        if (folded.stream().anyMatch(TYPE::contains)
                && folded.stream()
                                .filter(cell -> TYPE.contains(cell) || COUNT.contains(cell) || POINTS.contains(cell))
                                .count()
                        > 1
                && cells.stream().noneMatch(ListTable::isNumber)) {
            headings = folded;
            delimiter = delimiter(line);
            return "";
        }
        List<String> under = headings.isEmpty() ? List.of() : cells(line, delimiter);
        boolean belongs = under.stream().filter(cell -> !cell.isEmpty()).count() > 1
                || (under.size() > 1 && has(cell(under, TYPE), Kind.CODE, Kind.NAME));
        return belongs ? headed(line, under) : unheaded(line, cells);
    }

    private String headed(String line, List<String> cells) {
        if (cells.stream().anyMatch(cell -> TOTAL.matcher(cell).matches())) {
            return "Total " + cell(cells, COUNT);
        }
        if (cells.stream().skip(headings.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw Findings.unclear(line, "has more cells than the headings.");
        }
        String type = Stream.concat(TYPE.stream(), COUNT.stream())
                .map(heading -> cell(cells, List.of(heading)))
                .filter(cell -> has(cell, Kind.CODE))
                .findFirst()
                .orElseGet(() -> TYPE.stream()
                        .map(heading -> cell(cells, List.of(heading)))
                        .filter(cell -> !cell.isEmpty())
                        .findFirst()
                        .orElse(""));
        String count = cell(cells, COUNT);
        boolean counted = Tokenizer.tokens(type, new Findings()).stream()
                .anyMatch(token -> token.is(Kind.TIMES, Kind.TIMES_AFTER));
        if (column(COUNT) >= 0 && !isNumber(count) && !counted) {
            throw Findings.unclear(line, "needs a whole number under '" + headings.get(column(COUNT)) + "'.");
        }
        for (int i = 0; i < Math.min(cells.size(), headings.size()); i++) {
            if (isNumber(cells.get(i))
                    && !counted
                    && column(COUNT) < 0
                    && !POINTS.contains(headings.get(i))
                    && !GENERAL.contains(headings.get(i))) {
                throw Findings.unclear(
                        line, "has a number under '" + headings.get(i) + "'. If that is the count, head it 'Number'.");
            }
        }
        String points = cell(cells, POINTS);
        findings.inArmyPoints |= headings.stream().anyMatch(heading -> heading.matches("(total )?ap( each)?"));
        return (counted ? "" : (isNumber(count) ? count(count) : "1") + " x ")
                + type
                + (has(line, Kind.GENERAL) || YES.matcher(cell(cells, GENERAL)).matches() ? " (Gen)" : "")
                + (isNumber(points) ? " (" + count(points) + " points)" : "");
    }

    private static String unheaded(String line, List<String> row) {
        List<String> cells = Frozen.without(row, String::isEmpty);
        List<String> numbers = Frozen.without(cells, cell -> !isNumber(cell));
        List<String> others = Frozen.without(cells, ListTable::isNumber);
        boolean commas = ",;".indexOf(delimiter(line)) >= 0;
        if (numbers.size() == 1
                && !others.isEmpty()
                && others.stream().filter(cell -> has(cell, Kind.CODE)).count() <= 1
                && (count(numbers.get(0)).length() < 3
                        || others.stream().anyMatch(cell -> has(cell, Kind.CODE, Kind.NAME)))
                && others.stream().noneMatch(cell -> has(cell, Kind.TIMES, Kind.TIMES_AFTER, Kind.NUMBER))) {
            return count(numbers.get(0)) + " x " + String.join(" ", others);
        }
        if (numbers.isEmpty()
                && !commas
                && others.stream()
                                .filter(cell -> has(cell, Kind.CODE, Kind.NAME))
                                .count()
                        > 2) {
            return others.stream()
                    .map(cell -> (has(cell, Kind.CODE, Kind.NAME) || !has(cell, Kind.GENERAL) ? ", " : " ") + cell)
                    .collect(Collectors.joining());
        }
        return commas && (numbers.isEmpty() || others.stream().anyMatch(cell -> has(cell, Kind.TIMES)))
                ? line
                : String.join("  ", cells);
    }

    private int column(List<String> names) {
        return names.stream()
                .mapToInt(headings::indexOf)
                .filter(index -> index >= 0)
                .findFirst()
                .orElse(-1);
    }

    private String cell(List<String> cells, List<String> names) {
        int index = column(names);
        return index >= 0 && index < cells.size() ? cells.get(index) : "";
    }

    private static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    private static String count(String cell) {
        return NUMBER.matcher(cell).replaceFirst("$1");
    }

    private static boolean isType(String cell) {
        return has(cell, Kind.CODE, Kind.NAME) && !has(cell, Kind.TIMES, Kind.TIMES_AFTER, Kind.NUMBER);
    }

    private static boolean has(String cell, Kind... kinds) {
        return Tokenizer.unnested(cell).anyMatch(token -> token.is(kinds));
    }
}
