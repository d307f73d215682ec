package muster.campaign.round.orders;

import java.util.ArrayList;
import java.util.List;
import muster.campaign.state.Campaign;
import muster.campaign.state.forces.Army;
import muster.campaign.state.map.PlaceId;
import muster.game.form.Frozen;

/** The ways that an army can march in a round. */
public final class Routes {
    /** Past this, on a dense map, no more are looked for. */
    public static final int MOST = 300;

    private Routes() {}

    /** Shortest first, and none that doubles back. */
    public static List<List<PlaceId>> of(Campaign campaign, Army army) {
        PlaceId from = army.at();
        int most = campaign.marchRoads(army);
        List<List<PlaceId>> routes = new ArrayList<>();
        campaign.atlas().byRoad(from).stream()
                .filter(next ->
                        most > 0 && campaign.closed(army.country(), next).isEmpty())
                .forEach(next -> routes.add(List.of(next)));
        for (int i = 0;
                i < routes.size() && routes.size() <= MOST && routes.get(i).size() < most;
                i++) {
            List<PlaceId> route = routes.get(i);
            for (PlaceId next : campaign.atlas().byRoad(route.get(route.size() - 1))) {
                if (!next.equals(from)
                        && !route.contains(next)
                        && campaign.closed(army.country(), next).isEmpty()) {
                    routes.add(Frozen.plus(route, next));
                }
            }
        }
        return routes;
    }
}
