import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A JSON value, since the JDK cannot read JSON by itself.
 *
 * <pre>
 * String room = reply.get("room").get("name").text();
 * </pre>
 */
public final class Json {
    /** A Map, List, String, Double, Boolean or null. */
    private final Object value;
    /** The value as it was written. */
    private final String source;

    private Json(Object value, String source) {
        this.value = value;
        this.source = source;
    }

    /** Reads one value, or throws IllegalArgumentException. */
    public static Json parse(String source) {
        Parser parser = new Parser(source);
        Json json = parser.readValue();
        parser.expectEnd();
        return json;
    }

    /** Writes text as a JSON string. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char symbol : text.toCharArray()) {
            if (symbol == '"' || symbol == '\\' || symbol < ' ') {
                quoted.append(String.format("\\u%04x", (int) symbol));
            } else {
                quoted.append(symbol);
            }
        }
        return quoted.append('"').toString();
    }

    /** Whether this object has the field, and it is not null. */
    public boolean has(String field) {
        Json found = (Json) as(Map.class).get(field);
        return found != null && found.value != null;
    }

    /** A field of this object. It must be there. */
    public Json get(String field) {
        if (!has(field)) {
            throw new IllegalArgumentException("there is no " + quote(field) + " in " + source);
        }
        return (Json) as(Map.class).get(field);
    }

    public String text() {
        return as(String.class);
    }

    public int number() {
        return as(Double.class).intValue();
    }

    public boolean isTrue() {
        return as(Boolean.class);
    }

    /** The items of this list. */
    public List<Json> items() {
        List<Json> items = new ArrayList<>();
        for (Object item : as(List.class)) {
            items.add((Json) item);
        }
        return items;
    }

    /** The items of this list of strings, such as a room's things. */
    public List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (Json item : items()) {
            texts.add(item.text());
        }
        return texts;
    }

    @Override
    public String toString() {
        return source;
    }

    private <T> T as(Class<T> type) {
        if (!type.isInstance(value)) {
            throw new IllegalStateException(source + " is not a " + type.getSimpleName());
        }
        return type.cast(value);
    }

    /** Reads from left to right, with a method for each kind of value. */
    private static final class Parser {
        private final String source;
        private int position;

        Parser(String source) {
            this.source = source;
        }

        Json readValue() {
            skipSpace();
            int start = position;
            Object value;
            if (take("{")) {
                value = readObject();
            } else if (take("[")) {
                value = readList();
            } else if (take("\"")) {
                value = readString();
            } else if (take("true")) {
                value = true;
            } else if (take("false")) {
                value = false;
            } else if (take("null")) {
                value = null;
            } else {
                value = readNumber();
            }
            return new Json(value, source.substring(start, position));
        }

        void expectEnd() {
            skipSpace();
            if (position < source.length()) {
                throw expected("the end");
            }
        }

        private Map<String, Json> readObject() {
            Map<String, Json> fields = new HashMap<>();
            while (!take("}")) {
                if (!fields.isEmpty()) {
                    expect(",");
                }
                expect("\"");
                String name = readString();
                expect(":");
                fields.put(name, readValue());
            }
            return fields;
        }

        private List<Json> readList() {
            List<Json> items = new ArrayList<>();
            while (!take("]")) {
                if (!items.isEmpty()) {
                    expect(",");
                }
                items.add(readValue());
            }
            return items;
        }

        private String readString() {
            StringBuilder text = new StringBuilder();
            for (char symbol = next(); symbol != '"'; symbol = next()) {
                text.append(symbol == '\\' ? readEscape() : symbol);
            }
            return text.toString();
        }

        private char readEscape() {
            char letter = next();
            switch (letter) {
                case 'b':
                    return '\b';
                case 'f':
                    return '\f';
                case 'n':
                    return '\n';
                case 'r':
                    return '\r';
                case 't':
                    return '\t';
                case 'u':
                    return (char) Integer.parseInt("" + next() + next() + next() + next(), 16);
                default:
                    return letter;
            }
        }

        private double readNumber() {
            int start = position;
            while (isAtOneOf("0123456789+-.eE")) {
                position++;
            }
            if (position == start) {
                throw expected("a value");
            }
            return Double.parseDouble(source.substring(start, position));
        }

        /** Moves past the token if it comes next, and tells whether it did. */
        private boolean take(String token) {
            skipSpace();
            boolean found = source.startsWith(token, position);
            if (found) {
                position += token.length();
            }
            return found;
        }

        private void expect(String token) {
            if (!take(token)) {
                throw expected(token);
            }
        }

        private char next() {
            if (position == source.length()) {
                throw expected("more");
            }
            return source.charAt(position++);
        }

        private void skipSpace() {
            while (isAtOneOf(" \t\r\n")) {
                position++;
            }
        }

        private boolean isAtOneOf(String symbols) {
            return position < source.length() && symbols.indexOf(source.charAt(position)) >= 0;
        }

        private IllegalArgumentException expected(String what) {
            return new IllegalArgumentException(
                    "expected " + what + " after " + position + " characters of " + source);
        }
    }
}
