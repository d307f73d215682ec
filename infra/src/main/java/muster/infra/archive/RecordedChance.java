package muster.infra.archive;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import muster.game.Chance;
import muster.game.Die;
import muster.game.OutsideFact;
import muster.game.Rehearsal;
import muster.game.Roll;
import muster.game.RuleChange;
import muster.game.desk.Secrets.SeedCommitted;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Chance as one entry records it. The faces of a revealed seed have been checked before. */
final class RecordedChance implements Chance {
    private final ObjectNode body;
    private final Map<String, String> seeds;
    private final Iterator<String> commitments;
    private final Answers facts;

    interface Answers {
        /** @param next the place among the events of the one that is emitted next */
        String answer(OutsideFact fact, int next);
    }

    RecordedChance(EntryLine line, Map<String, String> seeds, UnrecordedFacts unrecorded) {
        this.body = line.entry().body();
        this.facts = RuleChange.OUTSIDE_FACTS_ARE_RECORDED.holdsIn(line.entry().rules())
                ? new RecordedOutside(line)
                : unrecorded;
        this.seeds = seeds;
        this.commitments = commitments(body).iterator();
    }

    static List<String> commitments(ObjectNode body) {
        return body.path("events")
                .valueStream()
                .filter(event -> event.path("type").asText().equals(Words.tag(SeedCommitted.class)))
                .map(event -> event.path("commitment").asText())
                .toList();
    }

    @Override
    public String find(OutsideFact fact, int emitted) {
        return facts.answer(fact, emitted);
    }

    /** {@link RerunChecks} holds it against the first. */
    @Override
    public Roll.@Nullable Kept kept(int k, Roll.Occasion occasion) {
        JsonNode roll = body.path("rolls").path(k);
        int face = roll.path("face").intValue();
        return roll.has("first") && occasion.die().shows(face)
                ? new Roll.Kept(
                        face,
                        new Roll.Place(
                                roll.at("/first/entry").intValue(),
                                roll.at("/first/k").intValue()))
                : null;
    }

    // Where the entry lacks what the rules ask for, anything will do: the comparison that follows fails.

    @Override
    public String commit() {
        return commitments.hasNext() ? commitments.next() : "";
    }

    @Override
    public String reveal(String commitment) {
        return seeds.getOrDefault(commitment, "");
    }

    @Override
    public int face(String commitment, int entry, int k, Die die, String purpose) {
        int face = body.path("rolls").path(k).path("face").intValue();
        return die.shows(face) ? face : Rehearsal.CHANCE.face(commitment, entry, k, die, purpose);
    }
}
