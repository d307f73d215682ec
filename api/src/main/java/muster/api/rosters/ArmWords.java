package muster.api.rosters;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.battle.Arm;
import muster.campaign.state.lists.ListItem;
import muster.campaign.state.lists.ParsedList;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** The usual words for the arms. */
final class ArmWords {
    private static final Map<Arm, String> WORDS = Map.of(
            Arm.INFANTRY, "infantry inf foot line grenadier fusilier musketeer militia",
            Arm.CAVALRY, "cavalry cav cavy horse hussar dragoon lancer cuirassier uhlan cossack",
            Arm.ARTILLERY, "artillery art arty gun cannon battery batterie howitzer",
            Arm.SKIRMISHERS, "skirmisher skirmish skirm sk",
            Arm.LEADER, "leader ldr general gen commander cmdr command cinc officer hq brigadier");

    /** These give way to any other word: horse artillery is artillery, and line cavalry is cavalry. */
    private static final Set<String> WEAK = Set.of("foot", "line", "horse", "militia", "grenadier", "grenadiers");

    private static final Map<String, Arm> ARMS = arms();

    private ArmWords() {}

    private static Map<String, Arm> arms() {
        Map<String, Arm> arms = new HashMap<>();
        WORDS.forEach((arm, words) -> Stream.of(words.split(" ", -1)).forEach(word -> {
            arms.put(word, arm);
            arms.put(word + "s", arm);
        }));
        return Map.copyOf(arms);
    }

    /** The element type, unless the cell is better taken as an arm, as "Cavalry" and "Artillery general" are. */
    static Optional<ListItem> element(String cell) {
        Optional<Arm> arm = of(cell);
        return arm.filter(found -> found != Arm.LEADER).isPresent()
                ? Optional.empty()
                : ParsedList.element(cell)
                        .filter(item -> arm.isEmpty()
                                || of(cell.replaceAll("(?i)gen\\w*|c-?in-?c|commander", ""))
                                        .isEmpty());
    }

    /** Nothing if its words name no arm, or several. */
    static Optional<Arm> of(String cell) {
        List<String> words = Stream.of(
                        Words.fold(cell).replace("c-in-c", "cinc").split("\\P{L}+", 20))
                .filter(ARMS::containsKey)
                .toList();
        List<String> strong = Frozen.without(words, WEAK::contains);
        List<Arm> arms = (strong.isEmpty() ? words : strong)
                .stream().map(ARMS::get).distinct().toList();
        if (arms.contains(Arm.LEADER)) {
            return Optional.of(Arm.LEADER);
        }
        // Foot dragoons and dismounted cavalry fight as something else.
        boolean onFoot = arms.contains(Arm.CAVALRY)
                && (words.contains("foot") || Words.fold(cell).contains("dismounted"));
        return arms.size() == 1 && !onFoot ? Optional.of(arms.get(0)) : Optional.empty();
    }
}
