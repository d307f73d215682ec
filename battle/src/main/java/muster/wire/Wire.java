package muster.wire;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import muster.game.Command;
import muster.game.Founding;
import muster.game.Game;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.Submission;
import muster.game.form.Range;
import muster.game.form.Tagged;
import muster.game.form.Vocabulary;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** One vocabulary's records, to JSON and back. */
public final class Wire {
    private static final Shape FACES =
            new Containers.ListOf(new Leaves.Numeric(true, -Range.MOST, Range.MOST), 0, 10_000, null);

    private final Shapes shapes;
    private final ObjectMapper mapper;
    private final Union commands;
    private final Union postable;
    private final Map<Class<?>, ObjectNode> inlineSchemas = new ConcurrentHashMap<>();

    public Wire(Vocabulary vocabulary) {
        shapes = new Shapes(vocabulary);
        mapper = Binding.mapper(shapes);
        commands = (Union) shapes.of(Command.class);
        postable = commands.only(type -> !ServerCommand.class.isAssignableFrom(type));
    }

    /** A value as it is stored. */
    public JsonNode write(Object value) {
        return mapper.valueToTree(value);
    }

    /** A value as a client of that game sees it. */
    public JsonNode show(Object value, String game) {
        TokenBuffer tokens = new TokenBuffer(mapper, false);
        return Json.inMemory(() -> {
            mapper.writer().withAttribute(Binding.GAME, game).writeValue(tokens, value);
            return mapper.readTree(tokens.asParser());
        });
    }

    /** The same as text, with no tree in between. */
    public byte[] bytes(Object value, String game) {
        return Json.inMemory(
                () -> mapper.writer().withAttribute(Binding.GAME, game).writeValueAsBytes(value));
    }

    /** Reads what {@link #write} wrote. */
    public <T> T read(JsonNode json, Class<T> type) {
        return Json.inMemory(() -> mapper.treeToValue(json, type));
    }

    <P> Game<P> readGame(JsonNode json, Class<P> play) {
        JavaType game = mapper.getTypeFactory().constructParametricType(Game.class, play);
        return Json.inMemory(() -> mapper.treeToValue(json, game));
    }

    /** Whether a client may send a command of that type. */
    public boolean takes(String type) {
        return postable.members().containsKey(type);
    }

    /** Checks a command that a client sent, and gives it as it will be stored: in our spelling, with its text sealed. */
    public ObjectNode typedCommand(ObjectNode body, String game) {
        Reading reading = new Reading(game, Reading.Source.COMMAND);
        ObjectNode command = command(postable, body, reading);
        finish(reading, "out-of-range");
        return command;
    }

    public Submission submission(ObjectNode stored, Seat seat, Seat by) {
        return submission(stored, seat, by, Referee.RULES_VERSION);
    }

    /** Binds a stored command, with the defaults of its own version of the rules filled in. */
    public Submission submission(ObjectNode stored, Seat seat, Seat by, int rules) {
        // A set-up is stored with every default of its day, so a setting that it lacks is newer than it.
        Class<?> type = commands.members().get(stored.path("type").asText());
        boolean setUp = type != null && Founding.class.isAssignableFrom(type);
        Reading reading = new Reading("", Reading.Source.STORED, setUp ? Referee.FIRST_RULES_VERSION : rules);
        ObjectNode command = command(commands, stored, reading);
        finish(reading, "out-of-range");
        List<Integer> dice =
                command.path("dice").valueStream().map(JsonNode::intValue).toList();
        return new Submission(seat, by, read(command, Command.class), dice);
    }

    private static ObjectNode command(Union among, ObjectNode body, Reading reading) {
        ObjectNode bare = Json.object().setAll(body);
        JsonNode dice = bare.remove("dice");
        ObjectNode command = (ObjectNode) among.read(bare, "", reading);
        return dice == null || dice.isNull() ? command : command.set("dice", FACES.read(dice, "/dice", reading));
    }

    /** Checks a set-up, and gives the command that creates its game, with every default written in. */
    public <S> Founding founding(ObjectNode body, Class<S> type, Function<S, Founding> creating) {
        Reading reading = new Reading("", Reading.Source.SETUP);
        JsonNode setup = shapes.of(type).read(body, "", reading);
        reading.malformed.refuseIfAny(Refusal.Ground.MALFORMED, "malformed-body");
        Founding founding = creating.apply(read(setup, type));
        if (!reading.outOfRange.none()) {
            founding.precheck(reading.outOfRange);
        }
        finish(reading, "faulty-setup");
        return founding;
    }

    /** Checks and binds any other body that a client sends. */
    public <T> T typed(ObjectNode body, Class<T> type) {
        Reading reading = new Reading("", Reading.Source.SETUP);
        JsonNode checked = shapes.of(type).read(body, "", reading);
        finish(reading, "out-of-range");
        return read(checked, type);
    }

    private static void finish(Reading reading, String code) {
        reading.malformed.refuseIfAny(Refusal.Ground.MALFORMED, "malformed-body");
        reading.outOfRange.refuseIfAny(code);
    }

    /** That of {@code Command} has only the commands that a client may send. */
    public ObjectNode schema(Class<?> type, Schemas schemas) {
        return (type == Command.class ? postable : shapes.of(type)).schema(schemas);
    }

    /** That of a {@link Reply} with a type variable. */
    public ObjectNode schema(Class<?> reply, Class<?> argument, Schemas schemas) {
        return shapes.record(reply, argument).schema(schemas);
    }

    public ObjectNode inlineSchema(Class<?> type) {
        return sharedSchema(type).deepCopy();
    }

    /** The same, but never copied, so it refuses any change. */
    ObjectNode sharedSchema(Class<?> type) {
        return inlineSchemas.computeIfAbsent(
                type, key -> (ObjectNode) Json.unmodifiable(schema(key, Schemas.inline())));
    }

    /** The vocabulary's records that implement an interface, by their names. */
    public SortedMap<String, Class<?>> members(Class<? extends Tagged> base) {
        return Collections.unmodifiableSortedMap(((Union) shapes.of(base)).members());
    }

    /** " The nearest is 'gold'.", to end a sentence about a name that is unknown. */
    public static String hint(String name, Collection<String> known) {
        String typed = Reading.clip(name).toLowerCase(Locale.ROOT);
        return known.stream()
                .min(Comparator.comparing(
                        word -> LevenshteinDistance.getDefaultInstance().apply(typed, word.toLowerCase(Locale.ROOT))))
                .map(near -> " The nearest is '" + near + "'.")
                .orElse("");
    }
}
