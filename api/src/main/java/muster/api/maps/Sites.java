package muster.api.maps;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Predicate;
import muster.campaign.setup.CampaignSetup;
import muster.campaign.state.map.PlaceId;
import muster.game.Refusal;
import muster.game.form.Frozen;

/** The map's places, in map order. */
final class Sites {
    private static final int MOST = 2_000;
    private static final int LONGEST_NAME = 100;

    final Names<Site> names = new Names<>();
    private final List<Site> all = new ArrayList<>();

    Sites(List<CampaignSetup.PlaceSetup> known) {
        known.forEach(place -> keep(Site.of(place)));
    }

    private Site keep(Site site) {
        Refusal.unlessWithin(all.size() < MOST, "A map may have 2,000 places at most.");
        all.add(site);
        names.add(site.id.value(), site.name(), site);
        return site;
    }

    /** An empty id is made from the name. */
    Site add(String id, String name) {
        for (String text : List.of(id, name)) {
            Findings.require(
                    text.length() <= LONGEST_NAME,
                    Names.quoted(text) + " is too long for a place, which may have 100 characters.");
        }
        Findings.require(!Names.fold(name).isEmpty(), Names.quoted(name) + " is no name for a place.");
        Findings.require(!id.startsWith("$"), "An id can't start with $.");
        return keep(new Site(new PlaceId(id.isEmpty() ? names.freshId(name, any -> true) : id), name));
    }

    List<Site> all() {
        return all;
    }

    /** The one place that a cell names, if there is any. */
    Optional<Site> find(String cell) {
        List<Site> found = names.find(cell);
        Findings.require(
                found.size() < 2,
                Names.quoted(cell) + " could be any of "
                        + Findings.some(found.stream()
                                .map(site -> site.name() + " (" + site.id + ")")
                                .toList()) + ". Name it by its id.");
        return found.stream().findFirst();
    }

    Refusal unknown(String cell) {
        return Findings.refusal("There is no place " + Names.quoted(cell) + "." + names.hint(cell));
    }

    List<String> named(Predicate<Site> which) {
        return all.stream().filter(which).map(Site::name).toList();
    }

    /** Says where on the earth they lie, and which one lies far off but would fit in if it were turned. */
    void review(Findings findings) {
        List<Site> onEarth = Frozen.without(all, site -> site.lat == null || site.lon == null);
        if (all.stream().anyMatch(Site::located)) {
            findings.note(
                    "These places have no " + (onEarth.isEmpty() ? "coordinates" : "latitude and longitude"),
                    named(site -> onEarth.isEmpty() ? !site.located() : site.lat == null));
        } else {
            findings.note("No place has coordinates.");
        }
        if (onEarth.isEmpty()) {
            return;
        }
        double[] lats = onEarth.stream()
                .mapToDouble(site -> requireNonNull(site.lat))
                .sorted()
                .toArray();
        double[] lons = onEarth.stream()
                .mapToDouble(site -> requireNonNull(site.lon))
                .sorted()
                .toArray();
        int last = lats.length - 1;
        findings.note("The places lie from " + angle(lats[0], "NS") + " to " + angle(lats[last], "NS") + ", and from "
                + angle(lons[0], "EW") + " to " + angle(lons[last], "EW") + ".");
        DoubleBinaryOperator away =
                (lat, lon) -> Math.hypot(lat - lats[last / 2], Math.IEEEremainder(lon - lons[last / 2], 360));
        double usual = onEarth.stream()
                .mapToDouble(site -> away.applyAsDouble(requireNonNull(site.lat), requireNonNull(site.lon)))
                .sorted()
                .toArray()[last * 3 / 4];
        for (Site site : last < 3 ? List.<Site>of() : onEarth) {
            double lat = requireNonNull(site.lat);
            double lon = requireNonNull(site.lon);
            double far = away.applyAsDouble(lat, lon);
            if (far > 3 * usual + 1) {
                findings.note(site.name() + " lies far from the other places."
                        + (away.applyAsDouble(lon, lat) < far / 2
                                ? " Are its latitude and longitude the wrong way round?"
                                : Math.min(away.applyAsDouble(-lat, lon), away.applyAsDouble(lat, -lon)) < far / 2
                                        ? " Has a coordinate the wrong sign?"
                                        : ""));
            }
        }
    }

    private static String angle(double degrees, String sides) {
        return String.format(Locale.ROOT, "%.1f°%c", Math.abs(degrees), sides.charAt(degrees < 0 ? 1 : 0));
    }
}
