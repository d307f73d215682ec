package muster.api.maps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.api.tables.Sheet;
import muster.campaign.setup.CampaignSetup;
import muster.game.Refusal;
import muster.game.form.Frozen;

/** Reads a request's tables as one map: first those with places, and then the roads between them. */
final class MapReader {
    private static final int MOST_CELLS = 500_000;

    private final Findings findings = new Findings();
    private final Links links = new Links();
    private final Sites sites;
    private final Owners owners;
    private final List<MapTable> tables = new ArrayList<>();
    private final List<GeoJson> drawings = new ArrayList<>();
    private final Map<MapTable, Map<Site, Sheet.Row>> read = new LinkedHashMap<>();

    MapReader(MapRequest request) {
        sites = new Sites(request.places());
        owners = new Owners(request.countries(), findings);
        for (MapFile file : request.files()) {
            ChosenUses choices = new ChosenUses(file.columns);
            Optional<GeoJson> drawing = file.json().map(json -> new GeoJson(file, json, choices, findings));
            drawing.ifPresent(drawings::add);
            tables.addAll(drawing.map(GeoJson::tables).orElseGet(() -> file.tables(choices)));
            Refusal.unlessWithin(
                    tables.stream().mapToInt(MapTable::size).sum() <= MOST_CELLS,
                    "The files may have 500,000 cells in all.");
            choices.requireAllTaken(file.whole().words());
        }
    }

    List<MapReading.MapTableTaken> taken() {
        return tables.stream().map(MapTable::taken).toList();
    }

    MapReading read() {
        findings.refuseIfAny();
        // The table with the most to say of places comes first, and the others add to it.
        List<MapTable> ranked = tables.stream()
                .filter(table -> drawings.stream().noneMatch(drawing -> drawing.isDrawn(table)))
                .sorted(Comparator.comparing(table -> table.locates()
                        ? 0
                        : table.joins()
                                ? 1
                                : Names.fold(table.origin.name()).matches(".*(place|cit|town|map).*") ? 2 : 3))
                .toList();
        List<MapTable> used = new ArrayList<>();
        for (MapTable table : Frozen.without(ranked, table -> !table.hasPlaces())) {
            if (belongs(table)) {
                used.add(table);
                table.check(findings);
                findings.refuseIfAny();
                read.put(table, new PlaceRows(table, sites, owners, findings).read());
            }
        }
        findings.refuseIfAny();
        boolean founding = sites.all().isEmpty();
        for (MapTable table : Frozen.without(ranked, MapTable::hasPlaces)) {
            if (belongs(table)) {
                used.add(table);
                table.check(findings);
            }
        }
        for (MapTable table : Frozen.without(ranked, used::contains)) {
            passOver(table, used);
        }
        findings.refuseIfAny();
        used.stream()
                .filter(MapTable::joins)
                .forEach(table -> new LinkRows(table, sites, links, findings, founding).read());
        drawings.forEach(drawing -> drawing.join(sites, read, links));
        read.forEach(this::checkLoneNames);
        findings.refuseIfAny();
        Findings.require(
                !sites.all().isEmpty()
                        && (!links.none() || read.values().stream().anyMatch(rows -> !rows.isEmpty())),
                "No places or roads were found under the headings.");
        if (founding) {
            findings.note("There is no table of places, so each name that the roads have was made one.");
        }
        List<CampaignSetup.CountrySetup> countries = owners.settled(sites.all());
        review();
        return new MapReading(
                countries,
                sites.all().stream().map(Site::setup).toList(),
                links.roads(),
                links.seaLanes(),
                taken(),
                findings.notes());
    }

    private boolean isPlace(String cell) {
        return !sites.names.find(cell).isEmpty();
    }

    /** A workbook may also hold the club's armies, whose names are no places. */
    private boolean belongs(MapTable table) {
        if (!table.hasPlaces()) {
            return table.has(MapColumnUse.FROM)
                    && table.joins()
                    && (!table.bare()
                            || table.rows.stream().anyMatch(row -> isPlace(row.cell(0)) && isPlace(row.cell(1)))
                            || table.chosenByTheCaller());
        }
        MapColumnUse naming = table.has(MapColumnUse.NAME) ? MapColumnUse.NAME : MapColumnUse.ID;
        return table.locates()
                || table.joins()
                || table.chosen(naming)
                || read.keySet().stream()
                        .noneMatch(other -> other.origin.pointer().equals(table.origin.pointer()))
                || table.cells(table.column(naming)).stream().allMatch(this::isPlace);
    }

    /** A file that gives nothing at all is refused. */
    private void passOver(MapTable table, List<MapTable> used) {
        if (used.stream().anyMatch(other -> other.origin.pointer().equals(table.origin.pointer()))
                && !table.locates()) {
            findings.note(table.origin.whole(), "It was passed over, since none of its columns plainly names places.");
        } else {
            findings.fault(
                    table.origin.whole(),
                    (table.bare()
                                    ? "No header row was found."
                                    : "No column names the places: they were taken as " + table.told() + ".")
                            + " A table of places needs a heading such as Name, and one of roads From and To. Add those, or say how to take the columns.");
        }
    }

    /** Among places that have coordinates, a name alone that no road reaches may be a heading. */
    private void checkLoneNames(MapTable table, Map<Site, Sheet.Row> rows) {
        if (table.origin.source() != MapTable.Source.GEOJSON
                && rows.keySet().stream().anyMatch(Site::located)
                && table.locates()) {
            rows.forEach((site, row) -> {
                if (!site.located() && !links.reaches(site) && row.filled().size() == 1) {
                    findings.fault(
                            table.origin.at(row.number()),
                            "It has only " + Names.quoted(site.name())
                                    + ". If that is a place, give it coordinates, an owner or a road. If not, take the row out.");
                }
            });
        }
    }

    private void review() {
        sites.review(findings);
        findings.note("Sea lanes made ports of these", links.madePorts());
        findings.note(
                "Only a city can be a port, so these need an owner",
                sites.named(site -> site.isPort() && site.owner == null));
        if (read.keySet().stream().anyMatch(table -> table.has(MapColumnUse.OWNER))) {
            findings.note("These have no owner, so they are not cities", sites.named(site -> site.owner == null));
        }
        if (!links.none()) {
            findings.note("Nothing here leads to these", sites.named(site -> !links.reaches(site)));
        }
    }
}
