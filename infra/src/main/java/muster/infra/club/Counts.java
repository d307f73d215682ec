package muster.infra.club;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.game.Seat;
import muster.infra.club.CampaignResults.Ending;
import muster.infra.club.CampaignResults.Fought;

/** One member's battles and campaigns. */
record Counts(int won, int drawn, int lost, int campaigns) {
    private static final Counts NONE = new Counts(0, 0, 0, 0);
    private static final Counts WIN = new Counts(1, 0, 0, 0);
    private static final Counts DRAW = new Counts(0, 1, 0, 0);
    private static final Counts LOSS = new Counts(0, 0, 1, 0);
    private static final Counts CAMPAIGN = new Counts(0, 0, 0, 1);

    Counts plus(Counts more) {
        return new Counts(won + more.won, drawn + more.drawn, lost + more.lost, campaigns + more.campaigns);
    }

    /** By member, for one campaign. It has those who hold a country there, and those who have something to count. */
    static Map<String, Counts> of(CampaignResults results, Tenures tenures) {
        Map<String, Counts> counts = new HashMap<>();
        tenures.presentHolders(results.players()).forEach(member -> counts.put(member, NONE));
        for (Fought battle : results.battles()) {
            List<Optional<String>> generals = battle.sides().stream()
                    .map(side -> tenures.general(battle, side))
                    .toList();
            boolean againstHimself = generals.get(0).equals(generals.get(1));
            for (int i = 0; i < generals.size() && !againstHimself; i++) {
                Counts outcome = outcome(battle, battle.sides().get(i));
                generals.get(i).ifPresent(member -> counts.merge(member, outcome, Counts::plus));
            }
        }
        Ending ending = results.ending();
        if (ending != null) {
            ending.winners().stream()
                    .flatMap(seat -> tenures.mainHolder(seat, ending.entry()).stream())
                    .distinct()
                    .forEach(member -> counts.merge(member, CAMPAIGN, Counts::plus));
        }
        return Map.copyOf(counts);
    }

    private static Counts outcome(Fought battle, Seat side) {
        return battle.winner() == null ? DRAW : side.equals(battle.winner()) ? WIN : LOSS;
    }
}
