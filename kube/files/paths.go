package files

import (
	"archive/tar"
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func displayName(path string) string {
	if path == "-" {
		return "stdin"
	}
	return filepath.Base(path)
}

// source is one file to read.
type source struct {
	name  string
	input io.Reader
	// enclosed means that it was found in a folder or an archive, and not named by the user.
	enclosed bool
	// embedded means that it comes out of another file, such as an archive, whose size on disk the budget has counted.
	embedded bool
	// implied, if set, is the type of the objects that state none.
	implied metav1.TypeMeta
	budget  *budget
	// sawServerError, which may be nil, is called if the file holds an error that kubectl printed among its output.
	sawServerError func()
}

// eachFile opens a file, stdin for "-", or the files in a folder or an archive. It counts those among the latter that are not named as YAML or JSON.
func eachFile(path string, stdin io.Reader, budget *budget, read func(source) error) (others int, err error) {
	info, statErr := os.Stat(path)
	enclosed := func(name string, open func() (io.ReadCloser, error)) error {
		if strings.HasPrefix(filepath.Base(name), ".") || !slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))) {
			others++
			return nil
		}
		return readFile(source{name: name, enclosed: true, embedded: !info.IsDir(), budget: budget}, open, read)
	}
	switch lower := strings.ToLower(path); {
	case path == "-" && stdin == nil:
		err = errors.New("stdin is not free to be read here. Give a file in place of -")
	case path == "-":
		err = read(source{name: displayName(path), input: stdin, budget: budget})
	case statErr != nil:
		err = cannotRead(path, statErr)
	case info.IsDir():
		err = eachInFolder(path, enclosed)
	case strings.HasSuffix(lower, ".zip"):
		budget.onDisk += info.Size()
		err = eachInZip(path, enclosed)
	case strings.HasSuffix(lower, ".tar") || strings.HasSuffix(lower, ".tar.gz") || strings.HasSuffix(lower, ".tgz"):
		budget.onDisk += info.Size()
		err = eachInTar(path, enclosed)
	default:
		err = readFile(source{name: path, budget: budget}, opener(path), read)
	}
	return others, err
}

// visitor is given each file of a folder or an archive.
type visitor func(name string, open func() (io.ReadCloser, error)) error

func opener(path string) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) { return os.Open(path) }
}

func eachInFolder(path string, visit visitor) error {
	// The separator makes the walk follow a link to a folder.
	return filepath.WalkDir(path+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return cannotRead(file, err)
		case entry.IsDir():
			return nil
		default:
			return visit(file, opener(file))
		}
	})
}

func eachInZip(path string, visit visitor) error {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return cannotRead(path, err)
	}
	defer func() { _ = archive.Close() }()
	for _, file := range archive.File {
		if err == nil && file.Mode().IsRegular() {
			err = visit(path+"/"+file.Name, file.Open)
		}
	}
	return err
}

func eachInTar(path string, visit visitor) error {
	file, err := os.Open(path)
	if err != nil {
		return cannotRead(path, err)
	}
	defer func() { _ = file.Close() }()
	unpacked, err := gunzip(file)
	if err != nil {
		return cannotRead(path, err)
	}
	archive := tar.NewReader(unpacked)
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, io.ErrUnexpectedEOF):
			return fmt.Errorf("%s: it is cut off", path)
		case err != nil:
			return cannotRead(path, err)
		case header.Typeflag != tar.TypeReg:
			continue
		}
		if err := visit(path+"/"+header.Name, func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }); err != nil {
			return err
		}
	}
}

func readFile(from source, open func() (io.ReadCloser, error), read func(source) error) error {
	file, err := open()
	if err != nil {
		return cannotRead(from.name, err)
	}
	defer func() { _ = file.Close() }()
	from.input = file
	return read(from)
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
