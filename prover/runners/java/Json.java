package algoscan.runner;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Just enough JSON for the protocol, whose requests are well formed. The JDK has none. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    static Object parse(String text) {
        return new Json(text).value();
    }

    static String format(Object value) {
        if (value instanceof Map<?, ?> fields) {
            StringJoiner pairs = new StringJoiner(",", "{", "}");
            fields.forEach((key, part) -> pairs.add(format(String.valueOf(key)) + ":" + format(part)));
            return pairs.toString();
        }
        if (value instanceof List<?> items) {
            StringJoiner parts = new StringJoiner(",", "[", "]");
            items.forEach(item -> parts.add(format(item)));
            return parts.toString();
        }
        if (!(value instanceof String string)) return String.valueOf(value);
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : string.toCharArray()) {
            boolean plain = c >= ' ' && c < 127 && c != '"' && c != '\\';
            quoted.append(plain ? String.valueOf(c) : String.format("\\u%04x", (int) c));
        }
        return quoted.append('"').toString();
    }

    private char peek() {
        while (" ,:".indexOf(text.charAt(at)) >= 0) at++;
        return text.charAt(at);
    }

    private Object value() {
        char first = peek();
        if (first == '"') return string();
        if (first == '[') {
            List<Object> items = new ArrayList<>();
            for (at++; peek() != ']'; ) items.add(value());
            at++;
            return items;
        }
        if (first == '{') {
            Map<String, Object> fields = new LinkedHashMap<>();
            for (at++; peek() != '}'; ) fields.put(string(), value());
            at++;
            return fields;
        }
        int start = at;
        while (",]} ".indexOf(text.charAt(at)) < 0) at++;
        String word = text.substring(start, at);
        if (word.equals("null")) return null;
        return first == 't' || first == 'f' ? (Object) Boolean.valueOf(word) : new BigDecimal(word);
    }

    private String string() {
        StringBuilder found = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            char c = text.charAt(at);
            if (c == '\\' && text.charAt(++at) == 'u') {
                c = (char) Integer.parseInt(text.substring(at + 1, at + 5), 16);
                at += 4;
            } else if (c == '\\') {
                c = "\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at)));
            }
            found.append(c);
        }
        at++;
        return found.toString();
    }
}
