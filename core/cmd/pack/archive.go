package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
)

func writeZip(w io.Writer, files fs.FS) error {
	z := zip.NewWriter(w)
	return errors.Join(z.AddFS(files), z.Close())
}

func writeTar(w io.Writer, files fs.FS) error {
	packed := gzip.NewWriter(w)
	t := tar.NewWriter(packed)
	return errors.Join(t.AddFS(files), t.Close(), packed.Close())
}
