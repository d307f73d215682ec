package muster.infra.axon;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.stream.Collectors;
import muster.wire.Json;
import org.axonframework.messaging.MetaData;
import org.axonframework.serialization.ChainingConverter;
import org.axonframework.serialization.Converter;
import org.axonframework.serialization.SerializedMetaData;
import org.axonframework.serialization.SerializedObject;
import org.axonframework.serialization.SerializedType;
import org.axonframework.serialization.Serializer;
import org.axonframework.serialization.SimpleSerializedObject;
import org.axonframework.serialization.SimpleSerializedType;
import org.jspecify.annotations.Nullable;

/** Stores each fact under its own name and revision, as the JSON that was hashed. */
final class StoredEventSerializer implements Serializer {
    private static final SerializedType METADATA = new SerializedMetaData<>("", String.class).getType();

    private final Converter converter = new ChainingConverter();

    @Override
    public <T> SerializedObject<T> serialize(@Nullable Object value, Class<T> as) {
        if (value instanceof StoredEvent fact) {
            return new SimpleSerializedObject<>(as.cast(fact.json()), as, fact.name(), fact.revision());
        }
        ObjectNode metadata = Json.object();
        ((MetaData) requireNonNull(value)).forEach((key, json) -> metadata.set(key, (JsonNode) json));
        return new SimpleSerializedObject<>(as.cast(Json.text(metadata)), as, METADATA);
    }

    @Override
    public <T> boolean canSerializeTo(Class<T> as) {
        return as == String.class;
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Axon's signature.
    public <S, T> T deserialize(SerializedObject<S> stored) {
        String json = (String) stored.getData();
        if (stored.getType().equals(METADATA)) {
            return (T) MetaData.from(Json.parse(json)
                    .propertyStream()
                    .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
        }
        return (T) new StoredEvent(stored.getType().getName(), stored.getType().getRevision(), json);
    }

    @Override
    public Class<?> classForType(SerializedType type) {
        return type.equals(METADATA) ? MetaData.class : StoredEvent.class;
    }

    @Override
    @SuppressWarnings("rawtypes") // Axon's signature.
    public SerializedType typeForClass(@Nullable Class type) {
        return type == MetaData.class ? METADATA : new SimpleSerializedType("Fact", null);
    }

    @Override
    public Converter getConverter() {
        return converter;
    }
}
