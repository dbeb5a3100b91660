package files

import "reflect"

// memoryOf estimates the bytes that a decoded object takes. Its text is no guide, since an empty container takes 400.
func memoryOf(object any) int64 {
	size := memoryBehind(reflect.ValueOf(object))
	// Ordinary objects pack to under a quarter. One of long strings does not, and would fill the memory before the file is refused.
	if message, is := object.(interface{ Size() int }); is {
		return max(size, 4*int64(message.Size()))
	}
	return size
}

// memoryBehind is what a value points to, without the value itself.
func memoryBehind(value reflect.Value) (size int64) {
	switch value.Kind() {
	case reflect.String:
		size = int64(value.Len())
	case reflect.Pointer, reflect.Interface:
		if !value.IsNil() {
			size = int64(value.Elem().Type().Size()) + memoryBehind(value.Elem())
		}
	case reflect.Slice:
		size = int64(value.Len()) * int64(value.Type().Elem().Size())
		for i := range value.Len() {
			size += memoryBehind(value.Index(i))
		}
	case reflect.Map:
		if value.Len() > 0 {
			const fewestSlots = 8
			size = int64(max(value.Len(), fewestSlots)) * int64(value.Type().Key().Size()+value.Type().Elem().Size())
		}
		for entry := value.MapRange(); entry.Next(); {
			size += memoryBehind(entry.Key()) + memoryBehind(entry.Value())
		}
	case reflect.Struct:
		for i := range value.NumField() {
			if field := value.Field(i); field.CanInterface() { // Unexported fields lead to what all share, such as a time's zone.
				size += memoryBehind(field)
			}
		}
	default:
	}
	return size
}
