package muster.campaign.state.lists;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.battle.UnitId;
import muster.battle.UnitSetup;
import muster.campaign.state.forces.Element;
import muster.campaign.state.forces.StandardList;
import muster.game.Refusal;
import muster.game.form.Words;

/** An army for DBA or Hordes of the Things, as players write it. {@code notes} tell the writer what was chosen or passed over. */
public record ArmyList(List<Element> elements, List<String> notes) {
    /** It must read a {@link StandardList} back to the same elements. */
    public static ArmyList read(String text) {
        ParsedList read = ParsedList.read(text);
        List<ListItem> items = read.items();
        List<String> notes = new ArrayList<>(read.notes());
        long total = ListItem.elements(items);
        Refusal.unless(
                total > 0,
                "empty-army-list",
                "The army list names no elements. Write it like '1x3Cv (Gen), 6x4Bd, 5x2Ps'.");
        if (total > StandardList.MOST_ELEMENTS) {
            throw Refusal.pastALimit("The limit is 1,000 units a side, and the list has " + total + ".");
        }
        return new ArmyList(elements(items, notes), List.copyOf(notes));
    }

    private static List<Element> elements(List<ListItem> items, List<String> notes) {
        List<ListItem> generals = items.stream().filter(ListItem::general).toList();
        int leading = generals.isEmpty() ? 0 : items.indexOf(generals.get(0));
        if (generals.size() != 1) {
            notes.add((generals.isEmpty() ? "No general is marked" : "Several generals are marked") + ", so the first "
                    + items.get(leading).type().code() + " commands.");
        }
        List<Element> elements = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            for (int copy = 0; copy < items.get(i).count(); copy++) {
                elements.add(items.get(i).element(i == leading && copy == 0));
            }
        }
        return List.copyOf(elements);
    }

    /** As a roster for a battle that stands alone. */
    public List<UnitSetup> units() {
        Map<String, Integer> counted = new HashMap<>();
        List<UnitSetup> units = new ArrayList<>();
        for (Element element : elements) {
            String code = Words.fold(requireNonNull(element.element())).replace(' ', '-');
            int number = counted.merge(code, 1, Integer::sum);
            units.add(element.unit(new UnitId(code + number), String.valueOf(number), null, null));
        }
        return units;
    }
}
