package muster.wire;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.Deserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import muster.game.form.Id;
import muster.game.form.Keyed;
import muster.game.form.LocalId;
import muster.game.form.Patch;
import muster.game.form.Sealed;
import muster.game.form.Tagged;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Teaches Jackson our ids, words, open interfaces and keyed maps. */
final class Binding {
    /** The attribute that holds the game's id while writing for a client. */
    static final String GAME = "game";

    private Binding() {}

    @SuppressWarnings({"unchecked", "rawtypes"})
    static ObjectMapper mapper(Shapes shapes) {
        SimpleModule module = new SimpleModule() {
            @Override
            public void setupModule(SetupContext context) {
                super.setupModule(context);
                context.addDeserializers(new Readers(shapes));
                context.addKeyDeserializers((type, config, bean) -> key(type.getRawClass()));
            }
        };
        module.addSerializer(Id.class, new Spelt<>(false)).addKeySerializer(Id.class, new Spelt<>(true));
        module.addSerializer(Enum.class, new Spelt(false)).addKeySerializer(Enum.class, new Spelt(true));
        module.addSerializer(Instant.class, ToStringSerializer.instance);
        module.addSerializer(Sealed.class, new SealedWriter());
        module.addSerializer(Keyed.class, new KeyedWriter());
        module.setSerializerModifier(new ComponentsOnly());
        return new ObjectMapper(Json.factory().build())
                .registerModule(module)
                .setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL)
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                // Bodies are checked against their shapes first, and stored events carry a few fields of the log's.
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
    }

    private static @Nullable KeyDeserializer key(Class<?> type) {
        if (!type.isEnum() && !Id.class.isAssignableFrom(type)) {
            return null;
        }
        Function<String, Object> parse = parser(type);
        return new KeyDeserializer() {
            @Override
            public Object deserializeKey(String key, DeserializationContext context) {
                return parse.apply(key);
            }
        };
    }

    private static Function<String, Object> parser(Class<?> type) {
        if (type.isEnum()) {
            Map<String, Object> words = new HashMap<>();
            Arrays.stream(type.getEnumConstants()).forEach(word -> words.put(Words.of((Enum<?>) word), word));
            return word -> requireNonNull(words.get(word), word);
        }
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return value -> {
            try {
                return constructor.newInstance(value);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(type + " must be a record of one string", e);
            }
        };
    }

    private static final class Spelt<T> extends JsonSerializer<T> {
        private final boolean asKey;

        Spelt(boolean asKey) {
            this.asKey = asKey;
        }

        @Override
        public void serialize(T value, JsonGenerator out, SerializerProvider provider) throws IOException {
            String text = value instanceof LocalId local && provider.getAttribute(GAME) instanceof String game
                    ? local.within(game)
                    : value instanceof Id id ? id.value() : Words.of((Enum<?>) value);
            if (asKey) {
                out.writeFieldName(text);
            } else {
                out.writeString(text);
            }
        }
    }

    /** Keeps a null, which takes a system out. */
    @SuppressWarnings("rawtypes") // A serializer is registered by its raw class.
    private static final class KeyedWriter extends JsonSerializer<Keyed> {
        @Override
        public void serialize(Keyed value, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeStartObject();
            for (Map.Entry<String, ?> field : ((Keyed<?>) value).byId().entrySet()) {
                provider.defaultSerializeField(field.getKey(), field.getValue(), out);
            }
            out.writeEndObject();
        }
    }

    /** A client sees sealed text as text. Whether he may see it at all has been settled before. */
    private static final class SealedWriter extends JsonSerializer<Sealed> {
        @Override
        public void serialize(Sealed value, JsonGenerator out, SerializerProvider provider) throws IOException {
            if (provider.getAttribute(GAME) != null) {
                out.writeString(requireNonNullElse(value.text(), Seals.WITHHELD));
                return;
            }
            out.writeStartObject();
            out.writeStringField(Sealed.KEY, value.hash());
            if (value.text() != null) {
                out.writeStringField("salt", value.salt());
                out.writeStringField("text", value.text());
            }
            out.writeEndObject();
        }
    }

    /** A record's helper such as {@code isEmpty()} must not become a stored field. */
    private static final class ComponentsOnly extends BeanSerializerModifier {
        private static final long serialVersionUID = 1L;

        @Override
        public List<BeanPropertyWriter> changeProperties(
                SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> properties) {
            if (bean.isRecordType()) {
                Set<String> kept = new HashSet<>(Set.of("type"));
                Arrays.stream(bean.getBeanClass().getRecordComponents()).forEach(part -> kept.add(part.getName()));
                properties.removeIf(
                        property -> !kept.contains(property.getMember().getName()));
            }
            return properties;
        }
    }

    private static final class Readers extends Deserializers.Base {
        private final Shapes shapes;

        Readers(Shapes shapes) {
            this.shapes = shapes;
        }

        @Override
        public JsonDeserializer<?> findEnumDeserializer(
                Class<?> type, DeserializationConfig config, BeanDescription bean) {
            return spelt(type);
        }

        @Override
        public @Nullable JsonDeserializer<?> findBeanDeserializer(
                JavaType type, DeserializationConfig config, BeanDescription bean) {
            Class<?> raw = type.getRawClass();
            if (Id.class.isAssignableFrom(raw)) {
                return spelt(raw);
            }
            if (raw == Instant.class) {
                return reading((in, context) -> Instant.parse(in.getText()));
            }
            if (raw == Patch.class) {
                return patch(type.containedType(0).getRawClass());
            }
            if (raw == Keyed.class) {
                return keyed(shapes.keysOf(type.containedType(0).getRawClass()));
            }
            if (raw.isInterface() && Tagged.class.isAssignableFrom(raw)) {
                Map<String, Class<?>> members = ((Union) shapes.of(raw)).members();
                return reading((in, context) -> {
                    JsonNode json = context.readTree(in);
                    return bind(json, known(members, json.path("type").asText()), in, context);
                });
            }
            return null;
        }

        private static JsonDeserializer<?> spelt(Class<?> type) {
            Function<String, Object> parse = parser(type);
            return reading((in, context) -> parse.apply(in.getText()));
        }

        private static JsonDeserializer<?> keyed(Map<String, Class<?>> types) {
            return reading((in, context) -> {
                SortedMap<String, Object> byId = new TreeMap<>();
                for (Map.Entry<String, JsonNode> field : context.readTree(in).properties()) {
                    Class<?> type = known(types, field.getKey());
                    byId.put(
                            field.getKey(),
                            field.getValue().isNull() ? null : bind(field.getValue(), type, in, context));
                }
                return new Keyed<>(byId);
            });
        }

        private static JsonDeserializer<?> patch(Class<?> whole) {
            return reading((in, context) -> {
                JsonNode json = context.readTree(in);
                SortedMap<String, Object> fields = new TreeMap<>();
                for (RecordComponent part : whole.getRecordComponents()) {
                    if (json.has(part.getName())) {
                        fields.put(
                                part.getName(),
                                context.readTreeAsValue(
                                        json.get(part.getName()), context.constructType(part.getGenericType())));
                    }
                }
                return new Patch<>(fields);
            });
        }

        /** {@code readTreeAsValue} would read the class's annotations again each time, which takes longer than the binding. */
        private static Object bind(JsonNode json, Class<?> type, JsonParser outer, DeserializationContext context)
                throws IOException {
            try (JsonParser in = json.traverse(outer.getCodec())) {
                in.nextToken();
                return context.findContextualValueDeserializer(context.constructType(type), null)
                        .deserialize(in, context);
            }
        }

        private static Class<?> known(Map<String, Class<?>> types, String name) throws IOException {
            Class<?> type = types.get(name);
            if (type == null) {
                throw new IOException("'" + name + "' is unknown to this release of Muster");
            }
            return type;
        }

        private interface Read {
            Object from(JsonParser in, DeserializationContext context) throws IOException;
        }

        private static JsonDeserializer<?> reading(Read read) {
            return new JsonDeserializer<Object>() {
                @Override
                public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
                    return read.from(in, context);
                }
            };
        }
    }
}
