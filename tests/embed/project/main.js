import "lifeboard/element";
