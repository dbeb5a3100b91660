package kube

import (
	"errors"
	"fmt"
	"io"
	"os"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/whynode-tui/whynode/model/admit"
)

// ReadManifests reads the objects that `kubectl apply -f` would, from one file.
func ReadManifests(path string) (manifests []admit.Manifest, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	defer func() { _ = file.Close() }()
	err = decode(file, func(document []byte, _ metav1.TypeMeta) error {
		manifest, err := admit.ReadManifest(document)
		manifests = append(manifests, manifest)
		return err
	})
	if err == nil && manifests == nil {
		err = errors.New("it holds no objects")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return manifests, nil
}

// ReadDocumentFile is ReadDocument for a file, which must not be empty.
func ReadDocumentFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	defer func() { _ = file.Close() }()
	document, err := ReadDocument(file)
	if err == nil && document == nil {
		err = errors.New("it is empty")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return document, nil
}

// ReadDocument reads a text that holds one YAML or JSON document, and gives it as JSON.
func ReadDocument(input io.Reader) (only []byte, err error) {
	err = eachDocument(input, func(document []byte) error {
		if string(document) == "null" {
			return nil
		}
		if only != nil {
			return errors.New("there should be only one")
		}
		only = document
		return nil
	})
	return only, err
}
