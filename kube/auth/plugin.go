package auth

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"golang.org/x/term"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientauthv1 "k8s.io/client-go/pkg/apis/clientauthentication/v1"
	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"
)

// runPlugin gives a config the credentials from its exec plugin, in place of the plugin. client-go would run it
// too, but at any moment, on the real terminal, for any length of time, and with no way to end it.
func runPlugin(ctx context.Context, config *rest.Config, terminal Terminal) (expires time.Time, err error) {
	plugin := config.ExecProvider
	if err := checkPluginPolicy(plugin.Command); err != nil {
		return expires, err
	}
	interactive := terminal.In != nil && plugin.InteractiveMode != clientcmdapi.NeverExecInteractiveMode
	if plugin.InteractiveMode == clientcmdapi.AlwaysExecInteractiveMode && !interactive {
		return expires, errors.New("it needs a terminal")
	}
	request, err := pluginRequest(config, interactive)
	if err != nil {
		return expires, err
	}
	if terminal.In == nil {
		var cancel context.CancelFunc
		ctx, cancel = withLoginTimeout(ctx)
		defer cancel()
	}
	command := exec.CommandContext(ctx, plugin.Command, plugin.Args...)
	command.Env = append(os.Environ(), "KUBERNETES_EXEC_INFO="+string(request))
	for _, variable := range plugin.Env {
		command.Env = append(command.Env, variable.Name+"="+variable.Value)
	}
	var answer, complaints bytes.Buffer
	command.Stdout = &answer
	command.Stderr = cmp.Or(terminal.Err, io.Writer(&complaints))
	command.WaitDelay = time.Second
	if interactive {
		command.Stdin = terminal.In
	}
	if terminal.In == nil && terminal.Err == nil {
		detach(command)
	} else { // Without stdin it can still open the terminal, as under kubectl.
		attach(command)
	}
	defer preserveModes(terminal)()
	switch err := command.Run(); {
	case ctx.Err() != nil:
		return expires, context.Cause(ctx)
	case errors.Is(err, exec.ErrNotFound) && plugin.InstallHint != "":
		return expires, fmt.Errorf("%w. %s", err, plugin.InstallHint)
	case err != nil && complaints.Len() > 0:
		said := strings.TrimSpace(complaints.String())
		return expires, fmt.Errorf("%s (%w)", said[strings.LastIndexByte(said, '\n')+1:], err)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay): // A browser that it has opened may keep its output open.
		return expires, err
	}
	return adoptCredential(config, answer.Bytes())
}

// preserveModes is for a plugin that is ended at a password prompt, and so leaves the terminal without echo.
func preserveModes(terminal Terminal) (restore func()) {
	file, is := terminal.In.(*os.File)
	if !is {
		file, is = terminal.Err.(*os.File)
	}
	if is {
		if modes, err := term.GetState(int(file.Fd())); err == nil {
			return func() { _ = term.Restore(int(file.Fd()), modes) }
		}
	}
	return func() {}
}

// pluginRequest is the same in both versions of the protocol.
func pluginRequest(config *rest.Config, interactive bool) ([]byte, error) {
	request := clientauthv1.ExecCredential{TypeMeta: metav1.TypeMeta{APIVersion: config.ExecProvider.APIVersion, Kind: "ExecCredential"}}
	request.Spec.Interactive = interactive
	if config.ExecProvider.ProvideClusterInfo {
		cluster, err := rest.ConfigToExecCluster(config)
		if err != nil {
			return nil, err
		}
		request.Spec.Cluster = &clientauthv1.Cluster{}
		if err := clientauthv1.Convert_clientauthentication_Cluster_To_v1_Cluster(cluster, request.Spec.Cluster, nil); err != nil {
			return nil, err
		}
	}
	return json.Marshal(request)
}

func adoptCredential(config *rest.Config, answer []byte) (expires time.Time, err error) {
	var credential clientauthv1.ExecCredential
	if yaml.Unmarshal(answer, &credential) != nil || credential.Status == nil || credential.Status.Token+credential.Status.ClientKeyData == "" {
		return expires, errors.New("what it printed is not an ExecCredential with a token or a key") // The output is not shown, since it may hold a credential.
	}
	status := credential.Status
	config.BearerToken = status.Token
	if status.ClientKeyData != "" {
		config.CertData = []byte(status.ClientCertificateData)
		config.KeyData = []byte(status.ClientKeyData)
	}
	return ptr.Deref(status.ExpirationTimestamp, metav1.Time{}).Time, nil
}
