package muster.api.maps;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.api.tables.Sheet;
import muster.game.Refusal;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/**
 * A GeoJSON file's features as tables, with a column for each property. Points are places. Where there are none, each
 * area is one. Lines are roads, between the places that their properties name or that they touch.
 */
final class GeoJson {
    private static final int MOST_PROPERTIES = 500;
    private static final int MOST_CELLS = 500_000;
    private static final Pattern IN_DEGREES = Pattern.compile(".*(?:CRS84|4326|4258|4269)");
    private static final Set<String> SCENERY =
            Set.of("river", "stream", "border", "boundary", "frontier", "coast", "coastline", "wall");

    private final MapFile file;
    private final ChosenUses choices;
    private final Findings findings;
    private final boolean inDegrees;
    private final List<Feature> points = new ArrayList<>();
    private final List<Feature> areas = new ArrayList<>();
    private final List<Feature> lines = new ArrayList<>();
    private final List<MapTable> tables = new ArrayList<>();

    /** The lines whose properties don't name their ends. */
    private final List<Feature> drawn = new ArrayList<>();

    private @Nullable MapTable places;
    private @Nullable MapTable drawnTable;

    /** @param paths a line's parts or an area's rings. A point has one, of one position */
    private record Feature(int number, Map<String, String> properties, List<List<Geometry.Point>> paths) {}

    GeoJson(MapFile file, JsonNode json, ChosenUses choices, Findings findings) {
        this.file = file;
        this.choices = choices;
        this.findings = findings;
        inDegrees = IN_DEGREES
                .matcher(json.at("/crs/properties/name").asText("4326"))
                .matches();
        String type = json.path("type").asText();
        Findings.require(
                type.equals("Feature")
                        || (type.equals("FeatureCollection")
                                && json.path("features").isArray()),
                file.whole().words() + " is JSON, but not a GeoJSON FeatureCollection."
                        + (type.equals("Topology") ? " Save this TopoJSON as GeoJSON." : ""));
        List<JsonNode> features = type.equals("Feature")
                ? List.of(json)
                : json.path("features").valueStream().toList();
        for (int i = 0; i < features.size(); i++) {
            int number = i + 1;
            findings.trying(origin("").at(number), () -> sort(number, features.get(number - 1)));
        }
        Findings.require(!features.isEmpty(), file.whole().words() + " has no features.");
        tabulatePlaces();
        tabulateLines();
    }

    private MapTable.Origin origin(String name) {
        return new MapTable.Origin(file.name, file.pointer, name, "", 0, MapTable.Source.GEOJSON);
    }

    List<MapTable> tables() {
        return tables;
    }

    /** Whether it is of lines that name no ends, which {@link #join} reads. */
    boolean isDrawn(MapTable table) {
        return table == drawnTable;
    }

    private void sort(int number, JsonNode feature) {
        Map<String, String> properties = new LinkedHashMap<>();
        feature.path("properties")
                .properties()
                .forEach(property -> properties.put(property.getKey(), cell(property.getValue())));
        if (feature.hasNonNull("id") && properties.keySet().stream().noneMatch("id"::equalsIgnoreCase)) {
            properties.put("id", cell(feature.get("id")));
        }
        JsonNode coordinates = feature.at("/geometry/coordinates");
        String type = feature.at("/geometry/type").asText();
        switch (type) {
            case "Point" -> points.add(new Feature(number, properties, List.of(List.of(point(coordinates)))));
            case "MultiPoint" -> {
                Findings.require(
                        coordinates.size() == 1, "It has " + coordinates.size() + " points, and a place has one.");
                points.add(new Feature(number, properties, List.of(List.of(point(coordinates.path(0))))));
            }
            case "LineString" -> lines.add(new Feature(number, properties, paths(Stream.of(coordinates))));
            case "MultiLineString" -> lines.add(new Feature(number, properties, paths(coordinates.valueStream())));
            case "Polygon" -> areas.add(new Feature(number, properties, paths(coordinates.valueStream())));
            case "MultiPolygon" ->
                areas.add(new Feature(
                        number, properties, paths(coordinates.valueStream().flatMap(JsonNode::valueStream))));
            default -> {
                Findings.require(
                        feature.path("geometry").isNull(),
                        type.isEmpty()
                                ? "It has no geometry."
                                : "Its geometry is a " + Names.quoted(type) + ", and not a point, a line or an area.");
                (namesItsEnds(properties) ? lines : points).add(new Feature(number, properties, List.of()));
            }
        }
    }

    private static String cell(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(GeoJson::cell).collect(Collectors.joining("; "));
        }
        String text = value.isNull()
                ? ""
                : value.isObject()
                        ? value.toString()
                        : value.isNumber() && Double.isFinite(value.doubleValue())
                                ? value.decimalValue().stripTrailingZeros().toPlainString()
                                : value.asText();
        Findings.require(Json.storable(text), "A property holds a NUL or half a character.");
        return text.strip();
    }

    private static Geometry.Point point(JsonNode position) {
        Findings.require(
                Stream.of(position.path(0), position.path(1))
                        .allMatch(part -> part.isNumber() && Math.abs(part.doubleValue()) < 1e12),
                "A position must be two numbers, such as [12.48, 41.89].");
        return new Geometry.Point(
                position.get(0).doubleValue() + 0.0, position.get(1).doubleValue() + 0.0);
    }

    private static List<List<Geometry.Point>> paths(Stream<JsonNode> lists) {
        List<List<Geometry.Point>> paths = lists.map(
                        list -> list.valueStream().map(GeoJson::point).toList())
                .toList();
        Findings.require(
                !paths.isEmpty() && paths.stream().allMatch(path -> path.size() > 1),
                "A line or an area needs two positions or more.");
        return paths;
    }

    private boolean namesItsEnds(Map<String, String> properties) {
        List<MapColumnUse> uses = properties.entrySet().stream()
                .filter(property -> !property.getValue().isEmpty())
                .flatMap(property ->
                        choices.of("lines", property.getKey()).or(() -> MapTable.guess(property.getKey())).stream())
                .toList();
        return uses.contains(MapColumnUse.FROM) && uses.stream().anyMatch(MapColumnUse::joins);
    }

    private void tabulatePlaces() {
        if (!points.isEmpty() && !areas.isEmpty()) {
            findings.note(
                    file.whole(),
                    "Its points are the places, so its " + Words.count(areas.size(), "area") + " went unused.");
            areas.clear();
        }
        List<Feature> features = points.isEmpty() ? areas : points;
        if (features.isEmpty()) {
            return;
        }
        places = table(
                points.isEmpty() ? "areas" : "points",
                features,
                List.of("First coordinate", "Second coordinate"),
                feature -> position(feature)
                        .map(at -> Stream.of(at.x(), at.y())
                                .map(part -> BigDecimal.valueOf(part).toPlainString())
                                .toList())
                        .orElse(List.of("", "")),
                inDegrees
                        ? Map.of(0, MapColumnUse.LON, 1, MapColumnUse.LAT)
                        : Map.of(0, MapColumnUse.X, 1, MapColumnUse.Y_UP));
        if (!inDegrees) {
            findings.note(file.whole(), "Its coordinates are not degrees, so it was taken as a diagram.");
        }
    }

    private Optional<Geometry.Point> position(Feature feature) {
        return points.isEmpty()
                ? Optional.of(Geometry.middle(feature.paths()))
                : feature.paths().stream().map(path -> path.get(0)).findFirst();
    }

    private void tabulateLines() {
        List<Feature> named = new ArrayList<>();
        lines.forEach(line -> (namesItsEnds(line.properties()) ? named : drawn).add(line));
        if (!named.isEmpty()) {
            table("lines", named, List.of(), feature -> List.of(), Map.of());
        }
        if (!drawn.isEmpty()) {
            drawnTable = table(
                    "drawn lines",
                    drawn,
                    List.of("Start of the line", "End of the line"),
                    feature -> List.of("", ""),
                    Map.of(0, MapColumnUse.FROM, 1, MapColumnUse.ROADS));
        }
    }

    private MapTable table(
            String name,
            List<Feature> features,
            List<String> own,
            Function<Feature, List<String>> ownCells,
            Map<Integer, MapColumnUse> uses) {
        List<String> keys = features.stream()
                .flatMap(feature -> feature.properties().keySet().stream())
                .distinct()
                .toList();
        Refusal.unlessWithin(
                keys.size() <= MOST_PROPERTIES && (long) keys.size() * features.size() <= MOST_CELLS,
                "GeoJSON may have 500 kinds of property, and 500,000 across all its features.");
        List<Sheet.Row> rows = features.stream()
                .map(feature -> new Sheet.Row(
                        feature.number(),
                        Frozen.concat(
                                ownCells.apply(feature),
                                keys.stream()
                                        .map(key -> feature.properties().getOrDefault(key, ""))
                                        .toList())))
                .toList();
        MapTable table = new MapTable(origin(name), Frozen.concat(own, keys), rows, uses, choices);
        tables.add(table);
        return table;
    }

    /**
     * Joins the places that its lines touch. Areas with no other roads are joined where they share a border.
     *
     * @param read the places that each table gave, with their rows
     */
    void join(Sites sites, Map<MapTable, Map<Site, Sheet.Row>> read, Links links) {
        Map<Integer, Feature> byNumber = Stream.concat(points.stream(), areas.stream())
                .collect(Collectors.toMap(Feature::number, feature -> feature));
        Map<Site, Feature> own = new LinkedHashMap<>();
        read.getOrDefault(places, Map.of()).forEach((site, row) -> own.put(site, byNumber.get(row.number())));
        if (drawnTable != null) {
            Map<Site, Geometry.Point> where = new LinkedHashMap<>();
            own.forEach((site, feature) -> position(feature).ifPresent(at -> where.put(site, at)));
            if (own.isEmpty()) {
                sites.all().forEach(site -> asDrawn(site).ifPresent(at -> where.put(site, at)));
            }
            Findings.require(
                    where.size() > 1,
                    file.whole().words()
                            + " has lines, but there are no places with such coordinates for them to join. Read the places first, or with it.");
            follow(drawnTable, new Geometry.Finder<>(where), links);
        }
        if (!areas.isEmpty() && links.none()) {
            Map<Site, List<List<Geometry.Point>>> outlines = new LinkedHashMap<>();
            own.forEach((site, area) -> outlines.put(site, area.paths()));
            Geometry.forEachBorder(outlines, (one, other) -> links.join(one, other, false));
            findings.note(
                    file.whole(),
                    "Each area is a place at its middle, with a road to each that shares a stretch of its border.");
        }
    }

    /** Where a place from another file would lie in this one. */
    private Optional<Geometry.Point> asDrawn(Site site) {
        if (inDegrees && site.lon != null && site.lat != null) {
            return Optional.of(new Geometry.Point(site.lon, site.lat));
        }
        boolean large = drawn.stream()
                .flatMap(line -> line.paths().stream())
                .limit(1)
                .flatMap(List::stream)
                .anyMatch(at -> Math.max(Math.abs(at.x()), Math.abs(at.y())) > Range.MOST);
        double unit = large ? 1_000 : 1;
        return inDegrees || site.x == null || site.y == null
                ? Optional.empty()
                : Optional.of(new Geometry.Point(site.x * unit, -site.y * unit));
    }

    private void follow(MapTable table, Geometry.Finder<Site> finder, Links links) {
        for (int i = 0; i < drawn.size(); i++) {
            Feature line = drawn.get(i);
            Sheet.Row row = table.rows.get(i);
            Findings.Where where = table.origin.at(line.number());
            String label = line.properties().entrySet().stream()
                    .filter(property -> property.getKey().matches("(?i)name|title"))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse("");
            String kind =
                    Names.fold(table.cell(row, MapColumnUse.BY).isEmpty() ? label : table.cell(row, MapColumnUse.BY));
            if (Links.bySea(kind).isEmpty() && Stream.of(kind.split(" ")).anyMatch(SCENERY::contains)) {
                findings.note(where, "It is marked " + Names.quoted(kind) + ", so it is no road and was passed over.");
                continue;
            }
            findings.trying(where, () -> {
                boolean bySea = table.use(1) == MapColumnUse.SEA_LANES
                        || (table.cell(row, MapColumnUse.BY).isEmpty()
                                ? MapTable.saysBySea(label)
                                        || (!table.has(MapColumnUse.BY) && MapTable.saysBySea(file.name))
                                : LinkRows.bySea(table, row));
                for (List<Geometry.Point> path : line.paths()) {
                    List<Site> stops = finder.along(
                            path,
                            bySea,
                            end -> Findings.refusal(
                                    "Its end at [" + end.x() + ", " + end.y()
                                            + "] is at no place. Draw it from one place to another, or give it the properties 'from' and 'to'."));
                    Findings.require(
                            stops.size() > 1,
                            "It starts and ends at " + stops.get(0).name() + ".");
                    IntStream.range(1, stops.size())
                            .forEach(stop -> links.join(stops.get(stop - 1), stops.get(stop), bySea));
                }
            });
        }
    }
}
