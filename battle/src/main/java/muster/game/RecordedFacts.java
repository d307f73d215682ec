package muster.game;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The outside facts of one entry. Those of a rehearsal or of an undone attempt stay, since they too decided it. */
final class RecordedFacts {
    private final Map<List<String>, RecordedFact> recorded = new LinkedHashMap<>();

    /** An answer that only repeats what was given needs no record. */
    String record(OutsideFact fact, Supplier<String> finding) {
        List<String> key = List.of(fact.subject(), fact.given());
        try {
            String answer = finding.get();
            if (!answer.equals(fact.given())) {
                recorded.putIfAbsent(key, new RecordedFact(fact.subject(), fact.given(), answer, null));
            }
            return answer;
        } catch (Refusal refusal) {
            recorded.putIfAbsent(key, new RecordedFact(fact.subject(), fact.given(), null, refusal.detail()));
            throw refusal;
        }
    }

    List<RecordedFact> all() {
        return List.copyOf(recorded.values());
    }
}
