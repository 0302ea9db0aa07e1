// Command build makes dist/ from the sources in the working directory. build.sh runs it.
package main

import (
	"context"
	"flag"
	"log"

	"github.com/robotsplayground/robots-playground/internal/build"
)

func main() {
	log.SetFlags(0)
	isQuick := flag.Bool("quick", false, "leave out the .br files, which take most of the time")
	flag.Parse()
	err := build.Run(context.Background(), ".", "dist")
	if err == nil && !*isQuick {
		err = build.Precompress(context.Background(), "dist")
	}
	if err != nil {
		log.Fatalln("build:", err)
	}
	log.Println("Built dist/")
}
