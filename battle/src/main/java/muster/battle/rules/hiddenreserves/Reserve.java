package muster.battle.rules.hiddenreserves;

import java.util.List;
import java.util.Optional;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Refusal;

/**
 * One side's reserve.
 *
 * @param waiting the units in the area that haven't been called
 */
public record Reserve(Zone area, List<UnitId> waiting, int fakeChits, List<Deployment> deployments) {
    Optional<Deployment> find(int number) {
        return deployments.stream()
                .filter(deployment -> deployment.number() == number)
                .findFirst();
    }

    Deployment deployment(int number) {
        return find(number)
                .orElseThrow(() -> Refusal.of("no-such-deployment", "There is no deployment " + number + "."));
    }

    Reserve holding(Zone nextArea, List<UnitId> units) {
        return new Reserve(nextArea, units, fakeChits, deployments);
    }

    Reserve withFakeChits(int next) {
        return new Reserve(area, waiting, next, deployments);
    }

    Reserve with(List<Deployment> next) {
        return new Reserve(area, waiting, fakeChits, next);
    }
}
