package muster.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.forces.Forces;
import muster.campaign.state.forces.Headcount;
import muster.campaign.state.forces.Roster;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import muster.game.form.Frozen;
import org.junit.jupiter.api.Test;

class ForcesTest {
    @Test
    void theIndexAgreesWithAPlainListAsArmiesComeMoveAndGo() {
        var random = new Random(1);
        var forces = Forces.NONE;
        List<Army> plain = new ArrayList<>();
        for (int step = 0; step < 2_000; step++) {
            var place = new PlaceId("p" + random.nextInt(20));
            var country = new Seat("c" + random.nextInt(3));
            var elements = Roster.fresh(random.nextInt(5));
            var id = new ForceId("a" + random.nextInt(400));
            if (!Frozen.any(plain, army -> army.id().equals(id))) {
                var raised = new Army(id, "An army", country, place, new Roster.FromList(0, elements), null);
                forces = forces.plus(raised);
                plain.add(raised);
            } else if (random.nextBoolean()) {
                forces = forces.without(id);
                plain.removeIf(army -> army.id().equals(id));
            } else {
                forces = forces.changeArmy(id, army -> army.at(place, null).with(elements));
                plain.replaceAll(
                        army -> army.id().equals(id) ? army.at(place, null).with(elements) : army);
            }

            var own = Frozen.without(plain, army -> !army.country().equals(country));
            assertThat(forces.armies()).isEqualTo(plain);
            assertThat(forces.army(id))
                    .isEqualTo(Frozen.first(plain, army -> army.id().equals(id)));
            assertThat(forces.armiesAt(place))
                    .isEqualTo(Frozen.without(plain, army -> !army.at().equals(place)));
            assertThat(forces.countArmies(country))
                    .isEqualTo(new Headcount(
                            own.size(),
                            own.stream().mapToInt(each -> each.roster().size()).sum()));
        }
    }
}
