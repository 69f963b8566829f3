package algoscanrunner

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unsafe"
)

const maxSafeInteger = 1<<53 - 1

func decode(data any, kind reflect.Type) reflect.Value {
	value := reflect.New(kind).Elem()
	if data != nil && !fill(value, data) {
		panic(cannot(fmt.Sprintf("%v cannot be passed as %s", data, kind)))
	}
	return value
}

func fill(value reflect.Value, data any) bool {
	switch value.Kind() {
	case reflect.Pointer:
		value.Set(decode(data, value.Type().Elem()).Addr())
		return true
	case reflect.Interface:
		if number, ok := data.(json.Number); ok {
			data, _ = number.Float64()
		}
		if value.NumMethod() == 0 {
			value.Set(reflect.ValueOf(data))
		}
		return value.NumMethod() == 0
	}
	switch data := data.(type) {
	case json.Number:
		return fillNumber(value, string(data))
	case []any:
		return fillList(value, data)
	case message:
		return fillFields(value, data)
	}
	plain := reflect.ValueOf(data)
	if !plain.CanConvert(value.Type()) {
		return false
	}
	value.Set(plain.Convert(value.Type()))
	return true
}

func fillNumber(value reflect.Value, digits string) bool {
	switch {
	case value.CanInt():
		number, err := strconv.ParseInt(digits, 10, value.Type().Bits())
		value.SetInt(number)
		return err == nil
	case value.CanUint():
		number, err := strconv.ParseUint(digits, 10, value.Type().Bits())
		value.SetUint(number)
		return err == nil
	case value.CanFloat():
		number, err := strconv.ParseFloat(digits, 64)
		value.SetFloat(number)
		return err == nil
	}
	return false
}

func fillList(value reflect.Value, items []any) bool {
	if value.Kind() == reflect.Slice {
		value.Set(reflect.MakeSlice(value.Type(), len(items), len(items)))
	} else if value.Kind() != reflect.Array || value.Len() != len(items) {
		return false
	}
	for i, item := range items {
		value.Index(i).Set(decode(item, value.Type().Elem()))
	}
	return true
}

func fillFields(value reflect.Value, fields message) bool {
	for _, tag := range []string{"$bigint", "$number"} {
		if digits, ok := fields[tag].(string); ok {
			return fillNumber(value, digits)
		}
	}
	if digits, ok := fields["$bytes"].(string); ok {
		raw, _ := hex.DecodeString(digits)
		return fill(value, string(raw))
	}
	if value.Kind() == reflect.Map {
		value.Set(reflect.MakeMap(value.Type()))
	} else if value.Kind() != reflect.Struct {
		return false
	}
	for key, data := range fields {
		if value.Kind() == reflect.Map {
			value.SetMapIndex(decode(key, value.Type().Key()), decode(data, value.Type().Elem()))
			continue
		}
		field := value.FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, key) })
		if !field.IsValid() {
			return false
		}
		// Through its address, since reflection alone cannot set an unexported field.
		reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem().Set(decode(data, field.Type()))
	}
	return true
}

func encodeAll(values []reflect.Value) []any {
	items := make([]any, len(values))
	for i, value := range values {
		items[i] = encode(value, 0)
	}
	return items
}

func encode(value reflect.Value, depth int) any {
	switch {
	case !value.IsValid():
		return nil
	case depth > 20:
		return message{"$opaque": "too deep"}
	case value.CanInt() && (value.Int() > maxSafeInteger || value.Int() < -maxSafeInteger):
		return message{"$bigint": strconv.FormatInt(value.Int(), 10)}
	case value.CanInt():
		return value.Int()
	case value.CanUint() && value.Uint() > maxSafeInteger:
		return message{"$bigint": strconv.FormatUint(value.Uint(), 10)}
	case value.CanUint():
		return value.Uint()
	case value.CanFloat() && (math.IsNaN(value.Float()) || math.IsInf(value.Float(), 0)):
		name := strings.NewReplacer("+", "", "Inf", "Infinity").Replace(fmt.Sprint(value.Float()))
		return message{"$number": name}
	case value.CanFloat():
		return value.Float()
	}
	switch value.Kind() {
	case reflect.String:
		return value.String()
	case reflect.Bool:
		return value.Bool()
	case reflect.Pointer, reflect.Interface:
		return encode(value.Elem(), depth+1)
	case reflect.Slice, reflect.Array:
		items := make([]any, value.Len())
		for i := range items {
			items[i] = encode(value.Index(i), depth+1)
		}
		return items
	case reflect.Map:
		fields := message{}
		for entries := value.MapRange(); entries.Next(); {
			fields[fmt.Sprint(entries.Key())] = encode(entries.Value(), depth+1)
		}
		return fields
	case reflect.Struct:
		fields := message{}
		for i := 0; i < value.NumField(); i++ {
			fields[value.Type().Field(i).Name] = encode(value.Field(i), depth+1)
		}
		return fields
	}
	return message{"$opaque": value.Type().String()}
}
