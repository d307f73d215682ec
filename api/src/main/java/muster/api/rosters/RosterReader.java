package muster.api.rosters;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import muster.api.tables.ColumnChoices;
import muster.api.tables.Decoding;
import muster.api.tables.Sheet;
import muster.api.tables.TableColumn;
import muster.battle.Arm;
import muster.campaign.state.lists.ArmyList;
import muster.campaign.state.lists.ParsedList;
import muster.game.Refusal;
import muster.game.form.Frozen;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Tells a roster from an army list, in text or in a workbook, and reads it. */
public final class RosterReader {
    public static final List<String> USES = ColumnUse.words();

    /** What the caller wants the body read as. */
    public enum As {
        ROSTER,
        ARMY_LIST,
        /** Only how the columns would be taken, so that a table that is refused can be mapped. */
        COLUMNS
    }

    private static final String CODE = "faulty-roster";
    private static final Set<String> LIST_TRAITS = Set.of("general", "gen", "notes", "note");

    private final @Nullable As as;
    private final ColumnChoices choices;
    private final @Nullable String sheetName;
    private final @Nullable Arm usualArm;

    public RosterReader(@Nullable As as, @Nullable String columns, @Nullable String sheetName, @Nullable Arm usualArm) {
        this.choices = new ColumnChoices(columns, USES);
        this.as = as == null && (!choices.isEmpty() || usualArm != null) ? As.ROSTER : as;
        this.sheetName = sheetName;
        this.usualArm = usualArm;
    }

    public Roster read(byte[] body, String contentType) {
        String type = Words.fold(contentType);
        if (Sheet.isWorkbook(body)) {
            return workbook(Sheet.read(body, type, this::isHeader, CODE));
        }
        String text = Decoding.text(body, type);
        if (as == As.ARMY_LIST) {
            return list(text, List.of());
        }
        Optional<Sheet> sheet =
                Sheet.find(text, RosterColumns::areOwnHeadings, CODE).or(() -> Sheet.find(text, this::isHeader, CODE));
        if (sheet.isEmpty() && (as != null || !ParsedList.hasCodes(text))) {
            sheet = Sheet.find(text, RosterReader::couldBeHeadings, CODE).filter(RosterReader::isTable);
        }
        return read(sheet, text, type.contains("csv") || type.contains("tab-separated"));
    }

    private Roster workbook(List<Sheet> sheets) {
        List<String> names = sheets.stream().map(Sheet::name).toList();
        Sheet chosen = sheetName == null
                ? sheets.stream().filter(Sheet::hasHeader).findFirst().orElse(sheets.get(0))
                : sheets.stream()
                        .filter(sheet -> sheet.name().equalsIgnoreCase(sheetName.strip()))
                        .findFirst()
                        .orElseThrow(() -> Refusal.badParameter("The workbook has no sheet '" + sheetName
                                + "' with anything in it. It has " + Words.list(names) + "."));
        String text = pasted(chosen.rows());
        Optional<Sheet> headed = Optional.of(chosen).filter(Sheet::hasHeader);
        if (headed.isEmpty() && (as != null || !ParsedList.hasCodes(text))) {
            headed = Optional.of(chosen.headedBy(RosterReader::couldBeHeadings)).filter(RosterReader::isTable);
        }
        Roster read = as == As.ARMY_LIST ? list(text, List.of()) : read(headed, text, true);
        List<String> notes = sheetName == null && names.size() > 1
                ? Frozen.plus(
                        read.notes(), "Of the sheets " + Words.list(names) + ", only " + chosen.name() + " was read.")
                : read.notes();
        return new Roster(read.units(), notes, read.columns(), names, chosen.name());
    }

    private Roster read(Optional<Sheet> found, String text, boolean sentAsTable) {
        if (as == As.COLUMNS) {
            return new Roster(
                    List.of(),
                    List.of(),
                    found.map(sheet -> new RosterColumns(sheet, choices).told()).orElse(List.of()),
                    List.of(),
                    null);
        }
        if (found.isEmpty()) {
            Refusal.unless(
                    as == null
                            && (!sentAsTable || ParsedList.hasCodes(text) || Refusal.passes(() -> ArmyList.read(text))),
                    CODE,
                    "No header row was found. One row must name the columns, such as Unit, Type and Men.");
            return list(text, List.of());
        }
        RosterColumns columns = new RosterColumns(found.get(), choices);
        if (as == null && isArmyList(columns)) {
            List<Sheet.Row> rows = found.get().rows();
            boolean titlesOnly = !ParsedList.hasCodes(pasted(found.get().above()));
            return list(pasted(rows.subList(titlesOnly ? found.get().header() : 0, rows.size())), columns.told());
        }
        RosterRows rows = new RosterRows(found.get(), columns, usualArm);
        return new Roster(rows.units(), rows.notes(), columns.told(), List.of(), null);
    }

    /** As a spreadsheet copies them. */
    private static String pasted(List<Sheet.Row> rows) {
        return rows.stream()
                .map(row -> row.cells().stream()
                        .map(cell -> cell.replaceAll("\\s", " "))
                        .collect(Collectors.joining("\t")))
                .collect(Collectors.joining("\n"));
    }

    private static Roster list(String text, List<TableColumn> columns) {
        ArmyList list = ArmyList.read(text);
        return new Roster(list.units(), list.notes(), columns, List.of(), null);
    }

    private boolean isHeader(List<String> cells) {
        return RosterColumns.areOwnHeadings(cells) || RosterColumns.areHeadings(cells) || choices.areHeadings(cells);
    }

    /** Headings in words of the club's own: several, with no numbers or element types among them. */
    private static boolean couldBeHeadings(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).count() > 1
                && cells.stream()
                        .noneMatch(cell -> cell.matches("(?s)\\d.*|.*[xX×]\\h?\\d.*")
                                || ParsedList.element(cell).isPresent()
                                || (ArmWords.of(cell).isPresent() && !cell.contains(" ")));
    }

    private static boolean isTable(Sheet sheet) {
        int width = sheet.headings().cells().size();
        List<Sheet.Row> rows = Frozen.without(sheet.below(), row -> row.cells().size() < 2);
        return sheet.hasHeader()
                && 2 * rows.size() > sheet.below().size()
                && rows.stream()
                        .allMatch(row ->
                                row.cells().size() <= width && !row.cell(0).matches("(?s)\\d+\\h?[xX×*].*"));
    }

    /** A table of element types with nothing in it that an army list has no place for. */
    private static boolean isArmyList(RosterColumns columns) {
        int arm = columns.index(ColumnUse.ARM);
        return arm >= 0
                && !columns.hasOwnHeadings()
                && columns.cells(arm).anyMatch(cell -> ArmWords.element(cell).isPresent() || ParsedList.hasCodes(cell))
                && columns.cells(arm)
                        .allMatch(cell -> ArmWords.of(cell).isEmpty() || Refusal.passes(() -> ArmyList.read(cell)))
                && columns.told().stream().allMatch(column -> switch (ColumnUse.of(column.use())) {
                    case NAME, ARM, QUANTITY, POINTS, IGNORED -> true;
                    case TRAIT -> LIST_TRAITS.contains(Words.fold(column.heading()));
                    default -> false;
                });
    }
}
