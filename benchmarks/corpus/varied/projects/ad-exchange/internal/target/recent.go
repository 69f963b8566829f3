package target

import (
	"container/list"
	"sync"
)

type lru struct {
	mu    sync.Mutex
	order *list.List
	items map[string]*list.Element
}

var visitors = &lru{order: list.New(), items: map[string]*list.Element{}}

func (l *lru) touch(key string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if e, ok := l.items[key]; ok {
		l.order.MoveToBack(e)
		return true
	}
	l.items[key] = l.order.PushFront(key)
	if l.order.Len() > 10000 {
		delete(l.items, l.order.Remove(l.order.Back()).(string))
	}
	return false
}
