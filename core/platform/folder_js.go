package platform

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"syscall/js"

	"cindercrown/core/save/vault"
)

// SaveFolder is where saves are kept: in a browser, local storage, whatever dir is.
//
// Opening it waits for other tabs to answer, so vault.Open must not be called inside a js.FuncOf
// callback. Put and Flush may be: nothing that they do waits for the event loop.
func SaveFolder(_ string) (vault.Folder, error) { return localStorage{}, nil }

const keyPrefix = "cindercrown/"

// localStorage keeps each file in base64 under one key.
type localStorage struct{}

func (localStorage) Read(name string) ([]byte, error) {
	item, err := getItem(name)
	if err != nil {
		return nil, err
	}
	text := item.String()
	if data, err := base64.StdEncoding.DecodeString(text); err == nil {
		return data, nil
	}
	// What is not base64 is damage, which is for the vault to find and set aside.
	return []byte(text), nil
}

func (localStorage) Write(name string, data []byte) error {
	_, err := callStorage("setItem", keyPrefix+name, base64.StdEncoding.EncodeToString(data))
	return err
}

func (localStorage) Rename(from, to string) error {
	item, err := getItem(from)
	if err != nil {
		return err
	}
	if _, err := callStorage("setItem", keyPrefix+to, item); err != nil {
		return err
	}
	_, err = callStorage("removeItem", keyPrefix+from)
	return err
}

func getItem(name string) (js.Value, error) {
	item, err := callStorage("getItem", keyPrefix+name)
	if err == nil && item.IsNull() {
		err = fs.ErrNotExist
	}
	return item, err
}

func callStorage(method string, args ...any) (js.Value, error) {
	return try(func() js.Value {
		// Blocked storage throws from the property's getter, and syscall/js catches only in calls.
		return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...)
	})
}

// try turns the panic by which syscall/js reports an exception, or storage that is null, into an error.
func try(f func() js.Value) (result js.Value, err error) {
	defer func() {
		thrown := recover()
		if thrown == nil {
			return
		}
		kind := vault.ErrReadOnly
		if e, ok := thrown.(js.Error); ok && e.Get("name").String() == "QuotaExceededError" {
			kind = vault.ErrFull
		}
		err = fmt.Errorf("%w: %v", kind, thrown)
	}()
	return f(), nil
}
