package muster.api.rosters;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.api.tables.Sheet;
import muster.battle.Arm;
import muster.battle.UnitSetup;
import muster.battle.result.ElementType;
import muster.campaign.state.lists.ListItem;
import muster.game.Faults;
import muster.game.Refusal;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/** Turns a sheet's rows into units. */
final class RosterRows {
    static final int MOST_UNITS = 1_000;
    private static final int MOST_NOTES = 100;
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}[,'’\\h]\\d{3}");

    private final Sheet sheet;
    private final RosterColumns columns;
    private final @Nullable Arm usualArm;
    private final boolean mayHaveThreeDecimals;
    private final Faults faults = new Faults();
    private final List<String> notes = new ArrayList<>();
    private final List<UnitSetup> units = new ArrayList<>();
    private final Map<String, Integer> rowOf = new HashMap<>();
    private final Map<String, Arm> armsRead = new LinkedHashMap<>();

    /** The ids that rows give, which no numbered copy of another unit may take. */
    private final Set<String> reserved;

    private long strengthInAll;
    private long strengthSinceTotal;

    /** @param usualArm for the rows that name none */
    RosterRows(Sheet sheet, RosterColumns columns, @Nullable Arm usualArm) {
        this.sheet = sheet;
        this.columns = columns;
        this.usualArm = usualArm;
        this.mayHaveThreeDecimals =
                columns.cells(columns.index(ColumnUse.STRENGTH)).allMatch(cell -> cell.endsWith(",000"));
        this.reserved = sheet.below().stream().map(this::id).collect(Collectors.toSet());
    }

    List<UnitSetup> units() {
        columns.check(faults);
        faults.unless(
                columns.index(ColumnUse.ARM) >= 0 || usualArm != null,
                "",
                "No column gives the units' arm, under the headings "
                        + Words.list(sheet.headings().filled())
                        + ". Say which column does, or give one arm for all.");
        faults.refuseIfAny("faulty-roster");
        sheet.above().forEach(row -> note("Row " + row.number() + " is above the header, and was passed over."));
        sheet.below().stream().takeWhile(row -> !faults.full()).forEach(this::read);
        faults.unless(
                !units.isEmpty() || !faults.none(),
                "",
                "The roster has no units below its header in row "
                        + sheet.headings().number() + ".");
        faults.refuseIfAny("faulty-roster");
        return units;
    }

    List<String> notes() {
        List<String> arms = armsRead.entrySet().stream()
                .limit(MOST_NOTES)
                .map(read -> "'" + read.getKey() + "' as " + Words.of(read.getValue()))
                .toList();
        List<String> all = Frozen.concat(columns.notes(), notes);
        return arms.isEmpty() ? all : Frozen.plus(all, "Of the arms, Muster read " + Words.list(arms) + ".");
    }

    private void read(Sheet.Row row) {
        if (repeatsTheHeader(row)) {
            return;
        }
        if (RosterColumns.isTotal(row) || isUnnamedSum(row)) {
            total(row);
        } else if (isTitle(row)) {
            note("Row " + row.number() + " has only '" + String.join("", row.cells())
                    + "', and was passed over as a title.");
        } else if (row.cells().size() > sheet.headings().cells().size()) {
            fault(row, "It has more cells than the header. Put quotes round a name that holds the delimiter.");
        } else {
            unit(row);
        }
    }

    private boolean repeatsTheHeader(Sheet.Row row) {
        int telling = Math.max(columns.index(ColumnUse.ARM), 0);
        return !row.cell(telling).isEmpty()
                && row.cell(telling).equalsIgnoreCase(sheet.headings().cell(telling));
    }

    /** One cell such as "1st Brigade", in a table whose units need more. One with a delimiter or a last number may be a row that wasn't split. */
    private boolean isTitle(Sheet.Row row) {
        List<String> filled = row.filled();
        return filled.size() == 1
                && !row.cell(0).isEmpty()
                && sheet.headings().cells().size() > 2
                && (usualArm == null || columns.index(ColumnUse.STRENGTH) >= 0)
                && row.cell(0).length() < 200
                && !row.cell(0).matches("(?s).*([;,|\\t].*|\\s\\d+)")
                && (columns.index(ColumnUse.ARM) != 0
                        || ArmWords.of(row.cell(0)).isEmpty());
    }

    private boolean isUnnamedSum(Sheet.Row row) {
        return Stream.of(ColumnUse.ID, ColumnUse.NAME, ColumnUse.ARM)
                        .allMatch(use -> cell(row, use).isEmpty())
                && isSum(row);
    }

    private boolean isSum(Sheet.Row row) {
        JsonNode stated = strength(cell(row, ColumnUse.STRENGTH));
        return stated.isNumber()
                && (stated.doubleValue() == (double) strengthInAll
                        || stated.doubleValue() == (double) strengthSinceTotal);
    }

    private void total(Sheet.Row row) {
        boolean differs = strength(cell(row, ColumnUse.STRENGTH)).isNumber() && !isSum(row);
        note("Row " + row.number() + " is a total, and was passed over."
                + (differs
                        ? " It gives a strength of " + cell(row, ColumnUse.STRENGTH) + ", but the units above it have "
                                + strengthInAll + "."
                        : ""));
        strengthSinceTotal = 0;
    }

    private void unit(Sheet.Row row) {
        String quantity = cell(row, ColumnUse.QUANTITY);
        JsonNode number = Cells.value(quantity.isEmpty() ? "1" : quantity.replaceAll("^[xX×]|[xX×]$", ""));
        int copies = number.intValue();
        if (!number.isNumber() || copies < 0 || number.doubleValue() != copies) {
            fault(row, "The quantity must be a whole number, not '" + quantity + "'.");
            return;
        }
        if (copies == 0) {
            note("Row " + row.number() + " has a quantity of 0, and was passed over.");
            return;
        }
        if (copies > MOST_UNITS - units.size()) {
            throw Refusal.pastALimit("The limit is 1,000 units a side, and row " + row.number() + " goes past it."
                    + (copies > 1 ? " If its quantity is of men or figures, take that column as the strength." : ""));
        }
        ObjectNode json = json(row);
        String id = id(row);
        if (id.isEmpty() && columns.index(ColumnUse.ID) < 0) {
            fault(row, "It has no name.");
            return;
        }
        Integer earlier = rowOf.putIfAbsent(id, row.number());
        if (earlier != null && !id.isEmpty() && columns.index(ColumnUse.ID) >= 0) {
            fault(row, "The id '" + id + "' is already used in row " + earlier + ".");
        }
        try {
            for (int copy = 0; copy < copies; copy++) {
                if (!id.isEmpty()) {
                    json.put("id", copies == 1 && earlier == null ? id : numbered(id, copies == 1 ? 2 : 1));
                }
                UnitSetup unit = GameRef.BATTLES.wire().typed(json, UnitSetup.class);
                units.add(unit);
                strengthInAll += unit.strength();
                strengthSinceTotal += unit.strength();
            }
        } catch (Refusal refusal) {
            refusal.faults().forEach(found -> fault(row, found.detail()));
        }
    }

    private ObjectNode json(Sheet.Row row) {
        ObjectNode json = Json.object();
        for (int index = 0; index < row.cells().size(); index++) {
            String cell = row.cell(index);
            ColumnUse use = cell.isEmpty() ? ColumnUse.IGNORED : columns.use(index);
            switch (use) {
                case NAME, SIZE, ZONE -> json.put(Words.of(use), cell);
                case STRENGTH -> json.set("strength", strength(cell));
                case ARM -> arm(cell, json);
                default -> {}
            }
            // A rule system still finds its "bases", when they also give the strength.
            if (use == ColumnUse.TRAIT
                    || use == ColumnUse.POINTS
                    || (use == ColumnUse.STRENGTH
                            && RosterColumns.systemTrait(columns.traitName(index))
                                    .isPresent())) {
                json.withObjectProperty("traits").set(columns.traitName(index), Cells.value(cell));
            }
        }
        if (!json.has("arm") && usualArm != null) {
            json.put("arm", Words.of(usualArm));
        }
        if (columns.index(ColumnUse.ID) < 0 && !name(row).isEmpty()) {
            json.put("name", name(row));
        }
        if (columns.index(ColumnUse.STRENGTH) >= 0
                && !json.has("strength")
                && !json.path("arm").asText().equals("leader")) {
            note("Row " + row.number() + " gives no strength, so it has 1.");
        }
        return json;
    }

    /** A word that is neither an arm nor an element type is left for the unit's own check to refuse. */
    private void arm(String cell, ObjectNode json) {
        Optional<ListItem> element =
                ArmWords.element(cell).filter(found -> !(found.type().fantasy() && columns.hasOwnHeadings()));
        Optional<Arm> arm = element.map(found -> found.type().arm()).or(() -> ArmWords.of(cell));
        element.ifPresent(found -> json.withObjectProperty("traits")
                .put(ElementType.TRAIT, found.type().code()));
        element.filter(ListItem::general)
                .ifPresent(found -> json.withObjectProperty("traits").put("general", true));
        arm.filter(found -> !Words.of(found).equalsIgnoreCase(cell)).ifPresent(found -> armsRead.put(cell, found));
        json.put("arm", arm.map(Words::of).orElse(cell));
    }

    private String name(Sheet.Row row) {
        return cell(row, columns.index(ColumnUse.NAME) >= 0 ? ColumnUse.NAME : ColumnUse.ARM);
    }

    private String id(Sheet.Row row) {
        if (columns.index(ColumnUse.ID) >= 0) {
            return cell(row, ColumnUse.ID);
        }
        String id = name(row)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-")
                .replaceAll("^-|-$", "");
        return id.isEmpty() && (!name(row).isEmpty() || columns.index(ColumnUse.NAME) < 0) ? "unit" : id;
    }

    private String numbered(String id, int from) {
        int number = from;
        while (!reserved.add(id + "-" + number)) {
            number++;
        }
        return id + "-" + number;
    }

    private String cell(Sheet.Row row, ColumnUse use) {
        return row.cell(columns.index(use));
    }

    private void note(String note) {
        if (notes.size() < MOST_NOTES) {
            notes.add(note);
        }
    }

    private void fault(Sheet.Row row, String detail) {
        faults.add("/" + row.number(), "Row " + row.number() + ": " + detail);
    }

    /** A strength is whole, so "1,200" is in thousands. "2,000" is too, unless every cell ends so and might have three decimals. */
    private JsonNode strength(String cell) {
        boolean thousands = THOUSANDS.matcher(cell).matches() && (!cell.endsWith(",000") || !mayHaveThreeDecimals);
        return Cells.value(thousands ? cell.replaceAll("\\D", "") : cell);
    }
}
