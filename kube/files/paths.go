package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func displayName(path string) string {
	if path == "-" {
		return "stdin"
	}
	return filepath.Base(path)
}

// eachFile opens a file, stdin for "-", or the YAML and JSON files in a folder and below it.
func eachFile(path string, stdin io.Reader, read func(name string, input io.Reader) error) error {
	if path == "-" && stdin == nil {
		return errors.New("stdin is not free to be read here. Give a file in place of -")
	} else if path == "-" {
		return read(displayName(path), stdin)
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return readFile(path, read)
	}
	// The separator makes the walk follow a link to a folder.
	return filepath.WalkDir(path+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		switch hidden := strings.HasPrefix(filepath.Base(file), "."); {
		case err != nil:
			return cannotRead(file, err)
		case entry.IsDir() || hidden || !slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(strings.TrimSuffix(strings.ToLower(file), ".gz"))):
			return nil
		default:
			return readFile(file, read)
		}
	})
}

func readFile(path string, read func(name string, input io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return cannotRead(path, err)
	}
	defer func() { _ = file.Close() }()
	return read(path, file)
}

func cannotRead(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w", path, withoutPath(err))
}

func withoutPath(err error) error {
	if pathErr, is := errors.AsType[*fs.PathError](err); is {
		return pathErr.Err
	}
	return err
}
