package muster.api.rosters;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.api.tables.ColumnChoices;
import muster.api.tables.Sheet;
import muster.api.tables.TableColumn;
import muster.battle.RuleSystems;
import muster.battle.Trait;
import muster.campaign.state.lists.ParsedList;
import muster.game.Faults;
import muster.game.form.Words;

/** Settles what each column is: by the caller's choice, then by its heading, and then by what it holds. */
final class RosterColumns {
    /** A larger "Number" is likelier to be men, or a regiment's own number. */
    private static final int MOST_COPIES = 20;

    private static final Pattern TOTAL = Pattern.compile("(?i)^(?:sub-?)?totals?\\b|\\b(?:sub-?)?totals?:?$|^sum:?$");

    private static final Map<String, String> SYSTEM_TRAITS = RuleSystems.all().stream()
            .flatMap(system -> system.traits().stream().map(Trait::name))
            .collect(Collectors.toMap(Words::fold, name -> name, (first, second) -> first));

    private final Sheet sheet;
    private final List<String> headings;
    private final List<Sheet.Row> unitRows;
    private final Map<Integer, ColumnUse> uses = new HashMap<>();

    /** Under Muster's own headings other columns stay traits, as programs expect, unless they give numbers of troops. */
    private final boolean ownHeadings;

    RosterColumns(Sheet sheet, ColumnChoices choices) {
        this.sheet = sheet;
        this.headings = sheet.headings().cells();
        this.unitRows = sheet.below().stream()
                .limit(2L * RosterRows.MOST_UNITS)
                .filter(row -> !isTotal(row) && row.filled().size() > 1)
                .toList();
        this.ownHeadings = areOwnHeadings(headings);
        choices.among(headings).forEach((index, use) -> uses.put(index, ColumnUse.of(use)));
        for (ColumnUse use : List.of(
                ColumnUse.ID,
                ColumnUse.ARM,
                ColumnUse.NAME,
                ColumnUse.STRENGTH,
                ColumnUse.QUANTITY,
                ColumnUse.POINTS,
                ColumnUse.SIZE,
                ColumnUse.ZONE)) {
            take(
                    use,
                    free().filter(index -> use.rank(headings.get(index)) >= 0 && suits(use, index))
                            .sorted(Comparator.comparingInt(index -> use.rank(headings.get(index)))));
        }
        take(ColumnUse.ARM, free().filter(index -> holds(index, RosterColumns::isArm)));
        take(ColumnUse.ARM, free().filter(index -> ColumnUse.ARM.rank(headings.get(index)) >= 0));
        if (index(ColumnUse.ID) < 0 && !headings.isEmpty() && ColumnUse.NAME.rank(headings.get(0)) < 0) {
            take(
                    ColumnUse.NAME,
                    free().limit(1).filter(index -> index == 0 && holds(index, cell -> !Cells.isNumber(cell))));
        }
        free().toList()
                .forEach(index -> uses.put(index, headings.get(index).isEmpty() ? ColumnUse.IGNORED : ColumnUse.TRAIT));
    }

    static boolean areOwnHeadings(List<String> cells) {
        List<String> names = cells.stream().map(Words::fold).toList();
        return names.contains("arm") && (names.contains("id") || names.contains("name"));
    }

    /** Two cells have usual headings, and one of them says what the units are. */
    static boolean areHeadings(List<String> cells) {
        long known = cells.stream()
                .filter(cell -> Stream.of(ColumnUse.values()).anyMatch(use -> use.rank(cell) >= 0))
                .count();
        return known > 1
                && (ColumnUse.NAME.heads(cells) || ColumnUse.ARM.heads(cells))
                && cells.stream().noneMatch(Cells::isNumber);
    }

    private Stream<Integer> free() {
        return IntStream.range(0, headings.size()).boxed().filter(index -> !uses.containsKey(index));
    }

    private void take(ColumnUse use, Stream<Integer> candidates) {
        if (index(use) < 0) {
            candidates.findFirst().ifPresent(index -> uses.put(index, use));
        }
    }

    private boolean suits(ColumnUse use, int index) {
        String heading = headings.get(index);
        boolean ownWord = use.rank(heading) == 0;
        return switch (use) {
            case STRENGTH ->
                ownWord
                        || (holds(index, Cells::isNumber)
                                && !(ownHeadings && systemTrait(heading).isPresent()));
            case QUANTITY ->
                use.rank(heading) <= use.rank("copies")
                        || (holds(index, Cells::isNumber)
                                && !numbersTheRows(index)
                                && cells(index)
                                        .filter(Cells::isNumber)
                                        .map(Cells::value)
                                        .allMatch(value -> value.isNumber() && value.doubleValue() <= MOST_COPIES));
            case ARM -> ownWord || (!ownHeadings && holds(index, RosterColumns::isArm));
            case NAME ->
                (ownWord && ownHeadings)
                        || (!ownHeadings
                                && cells(index).findAny().isPresent()
                                && !(ColumnUse.STRENGTH.rank(heading) >= 0 && holds(index, Cells::isNumber)));
            case ZONE ->
                ownWord
                        || (!ownHeadings
                                && holds(index, cell -> Words.fold(cell).matches("left|centre|right")));
            case SIZE -> ownHeadings || holds(index, cell -> Words.fold(cell).matches("small|normal|large"));
            default -> ownWord || !ownHeadings;
        };
    }

    private boolean numbersTheRows(int index) {
        List<String> cells = cells(index).toList();
        return cells.size() > 1
                && IntStream.range(0, cells.size())
                        .allMatch(row -> cells.get(row).equals(String.valueOf(row + 1)));
    }

    /** Whether most of its cells do, since a few may be mistyped. */
    private boolean holds(int index, Predicate<String> kind) {
        List<String> sample = cells(index).limit(20).toList();
        return 2 * sample.stream().filter(kind).count() > sample.size();
    }

    /** Those of the units, without titles, totals and empty ones. */
    Stream<String> cells(int index) {
        return unitRows.stream()
                .map(row -> row.cell(index))
                .filter(cell -> !cell.isEmpty()
                        && !cell.equalsIgnoreCase(sheet.headings().cell(index)));
    }

    /** A cell says so, and no other names an arm, as it would in the row of a unit called "Total War". */
    static boolean isTotal(Sheet.Row row) {
        List<String> first = row.filled().stream().limit(3).toList();
        return first.stream().anyMatch(RosterColumns::saysTotal)
                && row.cells().stream().noneMatch(cell -> !saysTotal(cell) && isArm(cell));
    }

    private static boolean saysTotal(String cell) {
        return cell.length() < 100 && TOTAL.matcher(cell).find();
    }

    private static boolean isArm(String cell) {
        return cell.length() < 100
                && (ArmWords.of(cell).isPresent() || ParsedList.element(cell).isPresent());
    }

    /** Or -1. */
    int index(ColumnUse use) {
        return IntStream.range(0, headings.size())
                .filter(index -> uses.get(index) == use)
                .findFirst()
                .orElse(-1);
    }

    ColumnUse use(int index) {
        return uses.getOrDefault(index, ColumnUse.IGNORED);
    }

    boolean hasOwnHeadings() {
        return ownHeadings;
    }

    /** A trait that a rule system reads gets that system's spelling. */
    String traitName(int index) {
        String heading = headings.get(index);
        return use(index) == ColumnUse.POINTS
                ? "points"
                : heading.isEmpty()
                        ? "column " + (index + 1)
                        : systemTrait(heading).orElse(heading.toLowerCase(Locale.ROOT));
    }

    static Optional<String> systemTrait(String heading) {
        return Optional.ofNullable(
                SYSTEM_TRAITS.get(Words.fold(heading).replace(" ", "").replace("_", "")));
    }

    List<TableColumn> told() {
        return TableColumn.of(
                sheet,
                IntStream.range(0, headings.size())
                        .mapToObj(index -> Words.of(use(index)))
                        .toList());
    }

    void check(Faults faults) {
        Set<String> seen = new HashSet<>();
        Set<ColumnUse> used = new HashSet<>();
        for (int index = 0; index < headings.size(); index++) {
            ColumnUse use = use(index);
            faults.unless(use.shared() || used.add(use), "", "Only one column can be the " + Words.of(use) + ".");
            faults.unless(
                    use == ColumnUse.IGNORED || seen.add(traitName(index)),
                    "",
                    "Row " + sheet.headings().number() + " names the column '" + traitName(index) + "' twice.");
        }
    }

    /** On each column that might have been the strength, and each that was passed over unasked. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        int strength = index(ColumnUse.STRENGTH);
        for (int index = 0; index < headings.size(); index++) {
            String heading = headings.get(index);
            boolean numbers = holds(index, Cells::isNumber);
            boolean likely = ColumnUse.STRENGTH.rank(heading) >= 0
                    && cells(index).anyMatch(cell -> cell.chars().anyMatch(Character::isDigit));
            String taken = use(index) == ColumnUse.TRAIT ? "was kept as a trait" : "was passed over";
            if (use(index).shared()
                    && (likely
                            || (numbers && strength < 0 && systemTrait(heading).isEmpty()))) {
                notes.add(named(index) + " could be a strength, and " + taken + ". "
                        + (strength < 0
                                ? "Each unit has a strength of 1."
                                : "The strength is from "
                                        + named(strength)
                                                .replaceFirst("^T", "t")
                                                .replaceFirst("^C", "c") + "."));
            } else if (use(index) != ColumnUse.IGNORED
                    && use(index) != ColumnUse.NAME
                    && use(index) != ColumnUse.ID
                    && numbers
                    && !cells(index).allMatch(Cells::isNumber)) {
                notes.add(named(index) + " holds numbers, but '"
                        + cells(index)
                                .filter(cell -> !Cells.isNumber(cell))
                                .findFirst()
                                .orElseThrow() + "' isn't one, and was kept as text.");
            } else if (use(index) == ColumnUse.IGNORED
                    && heading.isEmpty()
                    && cells(index).findAny().isPresent()) {
                notes.add(named(index) + " has no heading, and was passed over.");
            } else if (use(index) == ColumnUse.QUANTITY) {
                notes.add(named(index) + " was taken as so many units, each with "
                        + (strength < 0 ? "a strength of 1" : "the row's strength")
                        + (index(ColumnUse.POINTS) < 0 ? "." : " and the row's points."));
            }
        }
        return notes;
    }

    private String named(int index) {
        return headings.get(index).isEmpty() ? "Column " + (index + 1) : "The column '" + headings.get(index) + "'";
    }
}
