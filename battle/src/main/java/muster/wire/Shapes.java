package muster.wire;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import muster.game.Command;
import muster.game.Event;
import muster.game.Formerly;
import muster.game.PictureId;
import muster.game.Repeatable;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Document;
import muster.game.form.Id;
import muster.game.form.Keyed;
import muster.game.form.LocalId;
import muster.game.form.Most;
import muster.game.form.OpenWord;
import muster.game.form.Patch;
import muster.game.form.Range;
import muster.game.form.Removable;
import muster.game.form.RequiredUnless;
import muster.game.form.Scalar;
import muster.game.form.Sealed;
import muster.game.form.Tagged;
import muster.game.form.Vocabulary;
import muster.game.form.Widens;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Reads the shapes off one vocabulary's records. */
final class Shapes {
    private static final Set<String> TAKEN_IN_EVENTS = Set.of("type", "revision", "audience");
    private static final Set<String> TAKEN_IN_COMMANDS = Set.of("type", "dice");

    private static final Map<Type, ObjectNode> UNCHECKED = Map.of(
            String.class, Schemas.typed("string"),
            Seat.class, Schemas.typed("string"),
            ObjectNode.class, Schemas.typed("object").put("additionalProperties", true),
            JsonNode.class, Json.object());

    private final Vocabulary vocabulary;
    private final Map<Class<?>, Shape> known = new ConcurrentHashMap<>();

    Shapes(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    Shape of(Class<?> type) {
        Shape shape = known.get(type);
        if (shape == null) {
            // Not computeIfAbsent: reading a record reads its components.
            ShapeOf other = type.getAnnotation(ShapeOf.class);
            shape = other != null
                    ? of(other.value())
                    : type.isEnum() ? word(type) : type.isInterface() ? union(type) : record(type, null);
            known.put(type, shape);
        }
        return shape;
    }

    private static Shape word(Class<?> type) {
        return new Leaves.Word(
                type,
                Arrays.stream(type.getEnumConstants())
                        .map(word -> Words.of((Enum<?>) word))
                        .toList());
    }

    private Union union(Class<?> base) {
        SortedMap<String, Class<?>> members = new TreeMap<>();
        Class<?> among = base == ShownEntry.LoggedCommand.class ? Command.class : base;
        for (Class<?> type : vocabulary.tagged()) {
            // No edit may speak for the server.
            boolean barred = base == Repeatable.class && ServerCommand.class.isAssignableFrom(type);
            if (among.isAssignableFrom(type) && !barred) {
                members.merge(Words.tag(type), type, Shapes::wider);
            }
        }
        return new Union(base, members, this);
    }

    private static Class<?> wider(Class<?> one, Class<?> other) {
        boolean first = one.isAnnotationPresent(Widens.class);
        if (one != other && first == other.isAnnotationPresent(Widens.class)) {
            throw new IllegalStateException(one + " and " + other + " have the same name");
        }
        return first ? one : other;
    }

    SortedMap<String, Class<?>> keysOf(Class<?> base) {
        SortedMap<String, Class<?>> types = new TreeMap<>();
        vocabulary.keys().stream().filter(key -> key.base() == base).forEach(key -> types.put(key.id(), key.type()));
        return types;
    }

    /** {@code argument} is what a reply's type variable stands for. */
    Fields record(Class<?> type, @Nullable Class<?> argument) {
        if (!type.isRecord()) {
            throw new IllegalStateException(type + " has no JSON form. Use a record, a List or a SortedMap.");
        }
        List<Fields.Field> fields = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            Fields.Field field = field(component, argument);
            if (!component.getAccessor().isAnnotationPresent(JsonUnwrapped.class)) {
                fields.add(field);
            } else if (field.shape() instanceof Fields inner) {
                inner.fields().forEach(each -> fields.add(field.nullable() ? each.optional() : each));
            }
        }
        boolean event = Event.class.isAssignableFrom(type);
        if (event) {
            fields.addAll(record(ShownEvent.class, null).fields());
        }
        Set<String> taken = new HashSet<>(
                event ? TAKEN_IN_EVENTS : Command.class.isAssignableFrom(type) ? TAKEN_IN_COMMANDS : Set.of());
        for (Fields.Field field : fields) {
            if (!taken.add(field.name())) {
                throw new IllegalStateException(type + " can't have a field called " + field.name());
            }
        }
        return new Fields(type, argument, List.copyOf(fields));
    }

    private Fields.Field field(RecordComponent component, @Nullable Class<?> argument) {
        ShapeOf other = component.getAnnotation(ShapeOf.class);
        Type type = other == null ? component.getGenericType() : other.value();
        boolean apart = component.isAnnotationPresent(ReadApart.class);
        Shape shape = apart || component.getDeclaringRecord().isAnnotationPresent(Reply.class)
                ? unchecked(type, argument)
                : of(type, component.getAnnotation(Range.class), component.getAnnotation(Most.class));
        if (component.isAnnotationPresent(Removable.class) && shape instanceof Containers.KeyedBy keyed) {
            shape = new Containers.KeyedBy(keyed.base(), keyed.byId(), true);
        }
        // A field such as "if" can't have its own name in Java.
        JsonProperty spelt = component.getAccessor().getAnnotation(JsonProperty.class);
        Default fallback = component.getAnnotation(Default.class);
        return new Fields.Field(
                spelt == null ? component.getName() : spelt.value(),
                shape,
                component.getAnnotatedType().isAnnotationPresent(Nullable.class),
                component.getAccessor().isAnnotationPresent(JsonInclude.class),
                component.getAnnotation(RequiredUnless.class),
                fallback == null ? null : literal(fallback.value(), shape),
                former(component.getAnnotation(Formerly.class), shape),
                component.getAnnotation(Doc.class),
                apart);
    }

    private Shape unchecked(Type type, @Nullable Class<?> argument) {
        if (type instanceof TypeVariable<?>) {
            return of(requireNonNull(argument));
        }
        if (type instanceof ParameterizedType generic && generic.getRawType() instanceof Class<?> raw) {
            Type[] held = generic.getActualTypeArguments();
            if (raw == List.class) {
                return new Containers.ListOf(unchecked(held[0], argument), 0, Range.MOST, null);
            }
            if (held[0] instanceof TypeVariable<?> && raw.isRecord()) {
                return record(raw, argument);
            }
            if (Map.class.isAssignableFrom(raw)) {
                return new Containers.MapOf(unchecked(held[0], argument), unchecked(held[1], argument));
            }
        }
        ObjectNode schema = UNCHECKED.get(type);
        return schema == null ? of(type, null, null) : new Leaves.Plain(schema, json -> true, "");
    }

    private static Fields.@Nullable Former former(@Nullable Formerly was, Shape shape) {
        return was == null
                ? null
                : new Fields.Former(was.until(), was.value().isEmpty() ? null : literal(was.value(), shape));
    }

    private static JsonNode literal(String text, Shape shape) {
        boolean bare = shape instanceof Leaves.Word
                || shape instanceof Leaves.AnyWord
                || shape instanceof Leaves.Text
                || shape instanceof Leaves.Identifier;
        return bare ? TextNode.valueOf(text) : Json.parse(text);
    }

    private Shape of(Type type, @Nullable Range range, @Nullable Most limit) {
        if (type instanceof ParameterizedType generic) {
            return container(generic, range, limit);
        }
        Class<?> plain = (Class<?>) type;
        boolean whole = plain == int.class || plain == Integer.class;
        if (whole || plain == double.class || plain == Double.class) {
            return new Leaves.Numeric(
                    whole, range == null ? -Range.MOST : range.min(), range == null ? Range.MOST : range.max());
        }
        if (plain == String.class) {
            return range == null
                    ? Leaves.Text.ANY
                    : new Leaves.Text(range.min(), range.max() == Range.MOST ? Reading.MOST_TEXT : range.max());
        }
        if (plain == boolean.class || plain == Boolean.class) {
            return Leaves.Plain.FLAG;
        }
        if (OpenWord.class.isAssignableFrom(plain)) {
            return new Leaves.AnyWord(plain);
        }
        if (plain == PictureId.class) {
            return Leaves.Plain.PICTURE;
        }
        if (Id.class.isAssignableFrom(plain)) {
            return new Leaves.Identifier(LocalId.class.isAssignableFrom(plain));
        }
        if (plain == Instant.class) {
            return new Leaves.Time();
        }
        if (Document.class.isAssignableFrom(plain)) {
            return new Containers.AnyObject();
        }
        if (plain == Scalar.class) {
            return new Leaves.AnyScalar();
        }
        return plain == Sealed.class ? new Leaves.SealedText() : of(plain);
    }

    private Shape container(ParameterizedType generic, @Nullable Range range, @Nullable Most limit) {
        Class<?> raw = (Class<?>) generic.getRawType();
        Type[] arguments = generic.getActualTypeArguments();
        if (raw == List.class) {
            return new Containers.ListOf(
                    of(arguments[0], null, null),
                    range == null ? 0 : range.min(),
                    range == null ? Range.MOST : range.max(),
                    limit);
        }
        if (raw == SortedMap.class) {
            Shape key = arguments[0] == String.class ? new Leaves.Identifier(false) : of(arguments[0], null, null);
            if (key instanceof Leaves.Identifier || key instanceof Leaves.Word) {
                return new Containers.MapOf(key, of(arguments[1], range, null));
            }
        }
        if (raw == Keyed.class) {
            SortedMap<String, Shape> byId = new TreeMap<>();
            keysOf((Class<?>) arguments[0]).forEach((id, type) -> byId.put(id, of(type)));
            return new Containers.KeyedBy((Class<?>) arguments[0], byId, false);
        }
        if (raw == Patch.class) {
            return new Containers.PatchOf((Fields) of((Class<?>) arguments[0]));
        }
        if (Tagged.class.isAssignableFrom(raw)) {
            return of(raw);
        }
        throw new IllegalStateException(
                generic + " has no JSON form. Use a List, or a SortedMap keyed by an id or a word.");
    }
}
